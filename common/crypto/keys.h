// Keys, and the few things that are done with them outside the handshake. All of it is libsodium underneath.
#pragma once

#include "common/base/bytes.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace marble {

using Secret = std::array<std::uint8_t, 32>;
using PublicKey = std::array<std::uint8_t, 32>;
using Digest = std::array<std::uint8_t, 32>;

/// Overwrites a secret with zeros, in a way that the compiler cannot leave out.
void wipe(Secret& secret);

/// X25519. A player's public key is their identity. The private part is wiped with it.
struct KeyPair {
    explicit KeyPair(const Secret& private_part);
    KeyPair(const KeyPair&) = default;
    KeyPair& operator=(const KeyPair&) = default;
    ~KeyPair() { wipe(secret); }

    Secret secret;
    PublicKey public_key{};
};

/// From the operating system.
Secret random_secret();

/// Where the cores get their randomness. Nothing that it holds gives away what it has already handed out, so
/// a core dump opens no past session.
class Entropy {
public:
    /// Makes one that has no seed, and asks the operating system each time. All real connections use this.
    static Entropy of_system() { return Entropy{std::nullopt}; }
    /// Makes one with which a simulation repeats exactly. Each draw replaces the seed by a hash of it.
    Entropy(const Secret& seed) : seed_(seed) {}

    Secret secret();
    std::uint64_t number();
    /// Leaves no other copy of the private key behind.
    KeyPair key_pair();
    /// Returns an independent source of the same kind.
    Entropy fork() { return seed_ ? Entropy{secret()} : of_system(); }

private:
    explicit Entropy(std::nullopt_t /*no_seed*/) {}

    std::optional<Secret> seed_;
};

/// HMAC-SHA256.
Digest keyed_hash(ByteView key, ByteView data);
std::uint64_t first_64_bits(const Digest& digest);

/// Takes the same time wherever they differ.
bool same_digest(const Digest& a, const Digest& b);

std::string to_hex(ByteView bytes);
std::optional<Secret> key_from_hex(std::string_view text);

} // namespace marble
