// The messages with which a client gets a session. All but `JoinRequest` travel in the clear, in a greeting.
//
//   Hello ->    <- Challenge    Initiation ->    <- Response    Completion ->    <- sealed packets
#pragma once

#include "common/crypto/sealed_channel.h"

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

using Handshake = std::variant<Hello, Challenge, Initiation, Response, Completion>;

/// The encrypted payload of the `Completion`.
struct JoinRequest {
    /// One for each player at this client.
    std::vector<std::string> names;
    Digest password_proof{};
};

/// Shows that the client knows the password without sending it, though a false server could try
/// guesses against the proof. The hash is that
/// of the handshake after its second message, so a proof is of no use in any other.
inline Digest prove_password(std::string_view password, const Digest& handshake_hash) {
    return keyed_hash(bytes_of(password), handshake_hash);
}

} // namespace marble
