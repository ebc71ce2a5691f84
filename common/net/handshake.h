// The messages with which a client gets a session. All but `JoinRequest` travel in the clear, in a greeting.
//
//   Hello ->    <- Challenge    Initiation ->    <- Response    Completion ->    <- sealed packets
#pragma once

#include "common/crypto/sealed_channel.h"
#include "common/net/look.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace marble {

inline constexpr std::size_t max_players_per_client = 4;
inline constexpr std::size_t max_name_characters = 20;
inline constexpr std::size_t max_name_bytes = 4 * max_name_characters;
inline constexpr std::size_t max_noise_message = 512;

struct Hello {
    /// Comes back in the answers, so that someone who cannot see the traffic cannot fake them.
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

inline constexpr std::size_t max_advert_characters = 32;
/// A query is padded to this, so that the answer is no larger.
inline constexpr std::size_t query_size = 384;

struct Query {
    std::uint64_t nonce = 0;
};

struct Advert {
    std::uint64_t nonce = 0;
    /// The same on all of a server's addresses, so that it can be listed once.
    std::uint64_t server = 0;
    std::string name;
    std::string level;
    std::string mode;
    std::uint32_t people = 0;
    std::uint32_t seats = 0;
    bool needs_password = false;
};

using Handshake = std::variant<Hello, Challenge, Initiation, Response, Completion, Query, Advert>;

/// Where on a server a client wants to play. With neither, in whichever public arena has people.
struct ArenaChoice {
    /// Of a private arena.
    std::string code{};
    /// Open that arena if it is not there. With no code, the server picks one.
    bool opens = false;
};

/// The encrypted payload of the `Completion`.
struct JoinRequest {
    /// One for each player at this client.
    std::vector<std::string> names;
    Digest password_proof{};
    /// In the order of the names. Those who have none get one from the server.
    std::vector<Look> looks{};
    bool watching = false;
    ArenaChoice arena{};
};

/// Shows that the client knows the password without sending it, though a false server could try
/// guesses against the proof. The hash is that of the handshake after its second message, so a proof is of no
/// use in any other.
inline Digest prove_password(std::string_view password, const Digest& handshake_hash) {
    return keyed_hash(bytes_of(password), handshake_hash);
}

} // namespace marble
