// The messages with which a client gets a session. All but `JoinRequest` travel in the clear.
//
//   Hello ->    <- Challenge    Initiation ->    <- Response    Completion ->    <- encrypted packets
#pragma once

#include "common/crypto/secure_channel.h"
#include "common/net/skin.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marble::inline net {

inline constexpr std::size_t max_players_per_client = 4;
inline constexpr std::size_t max_name_characters = 20;
inline constexpr std::size_t max_name_bytes = 4 * max_name_characters;
inline constexpr std::size_t max_noise_message = 512;

struct Hello {
    /// The nonce comes back in the answers, so that someone who cannot see the traffic cannot fake them.
    std::uint64_t nonce = 0;
};

/// The client proves that its address is real by sending the cookie back.
struct Challenge {
    std::uint64_t nonce = 0;
    std::uint64_t cookie = 0;
};

// The three messages of the Noise handshake.

struct Initiation {
    std::uint64_t nonce = 0;
    std::uint64_t cookie = 0;
    Bytes noise;
};

struct Response {
    std::uint64_t nonce = 0;
    SessionId session = 0;
    Bytes noise;
};

struct Completion {
    SessionId session = 0;
    Bytes noise;
};

// A server also says what it is to anyone who asks, with no session.

inline constexpr std::size_t max_info_characters = 32;
/// An info request is padded to this size against amplification attacks, so that the answer is no larger.
inline constexpr std::size_t info_request_size = 384;

struct InfoRequest {
    std::uint64_t nonce = 0;
};

struct ServerInfo {
    std::uint64_t nonce = 0;
    /// This id is the same on all of a server's addresses, so that it can be listed once.
    std::uint64_t server = 0;
    std::string name;
    std::string level;
    std::string mode;
    std::uint32_t people = 0;
    std::uint32_t seats = 0;
    bool needs_password = false;
    bool is_in_lobby = false;
};

using Handshake = std::variant<Hello, Challenge, Initiation, Response, Completion, InfoRequest, ServerInfo>;

/// Where on a server a client wants to play. By default that is in whichever public arena has people.
struct ArenaChoice {
    /// A code names a private arena.
    std::string code{};
    /// Asks to open that arena if it is not there. With no code, the server picks one.
    bool opens = false;
    /// A name picks one of the public arenas that the admin has named.
    std::string name{};
};

/// The encrypted payload of the `Completion`.
struct JoinRequest {
    /// There is one name for each player at this client.
    std::vector<std::string> names;
    Digest password_proof{};
    /// The skins are in the order of the names. Players who have none get one from the server.
    std::vector<Skin> skins{};
    bool spectating = false;
    ArenaChoice arena{};
};

/// Shows that the client knows the password without sending it, though a false server could try
/// guesses against the proof. The hash is that of the handshake after its second message, so a proof is of no
/// use in any other.
inline Digest prove_password(std::string_view password, const Digest& handshake_hash) {
    return keyed_hash(bytes_of(password), handshake_hash);
}

} // namespace marble::inline net
