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

/// X25519. A player's public key is their identity.
struct KeyPair {
    explicit KeyPair(const Secret& private_part);

    Secret secret;
    PublicKey public_key{};
};

/// From the operating system.
Secret random_secret();

/// Stretches one secret into as many as are needed. The cores get their randomness this way, so that a
/// simulation with the same seed repeats exactly.
class Entropy {
public:
    explicit Entropy(const Secret& seed) : seed_(seed) {}

    Secret secret();
    std::uint64_t number();

private:
    Secret seed_;
    std::uint64_t drawn_ = 0;
};

/// HMAC-SHA256.
Digest keyed_hash(ByteView key, ByteView data);
std::uint64_t first_64_bits(const Digest& digest);

/// Takes the same time wherever they differ.
bool same_digest(const Digest& a, const Digest& b);

std::string to_hex(ByteView bytes);
std::optional<Secret> key_from_hex(std::string_view text);

} // namespace marble
