// Keys, and the few things that are done with them outside the handshake. All of it is libsodium underneath.
#pragma once

#include "common/base/bytes.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace marble::inline crypto {

using Secret = std::array<std::uint8_t, 32>;
using PublicKey = std::array<std::uint8_t, 32>;
using Digest = std::array<std::uint8_t, 32>;

/// Overwrites a secret with zeros, in a way that the compiler cannot leave out.
void wipe(Secret& secret);

/// An X25519 key pair. A player's public key is their identity. The private part is wiped with it.
struct KeyPair {
    explicit KeyPair(const Secret& private_part);
    KeyPair(const KeyPair&) = default;
    KeyPair& operator=(const KeyPair&) = default;
    ~KeyPair() { wipe(secret); }

    Secret secret;
    PublicKey public_key{};
};

/// Returns random bytes from the operating system.
Secret random_secret();

/// The cryptographically secure random numbers of the cores. Nothing that it holds gives away what it has
/// already handed out, so a core dump opens no past session.
class Csprng {
public:
    /// Makes a generator that has no seed, and asks the operating system each time. All real connections use
    /// this.
    static Csprng of_system() { return Csprng{std::nullopt}; }
    /// Makes a generator with which a simulation repeats exactly. Each draw replaces the seed by a hash of
    /// it.
    Csprng(const Secret& seed) : seed_(seed) {}

    Secret secret();
    std::uint64_t number();
    /// Returns a new key pair, and leaves no other copy of the private key behind.
    KeyPair key_pair();
    /// Returns an independent source of the same kind.
    Csprng fork() { return seed_ ? Csprng{secret()} : of_system(); }

private:
    explicit Csprng(std::nullopt_t /*no_seed*/) {}

    std::optional<Secret> seed_;
};

/// Returns the HMAC-SHA256 of `data`.
Digest keyed_hash(ByteView key, ByteView data);
std::uint64_t first_64_bits(const Digest& digest);

/// Compares two digests in constant time.
bool same_digest(const Digest& a, const Digest& b);

std::string to_hex(ByteView bytes);
std::optional<Secret> key_from_hex(std::string_view text);

} // namespace marble::inline crypto
