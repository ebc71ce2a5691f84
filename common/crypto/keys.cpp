#include "common/crypto/keys.h"

#include <sodium.h>

#include <stdexcept>

namespace marble::inline crypto {
namespace {

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error{"the system has no source of random numbers"};
    }
}

} // namespace

void wipe(Secret& secret) {
    sodium_memzero(secret.data(), secret.size());
}

KeyPair::KeyPair(const Secret& private_part) : secret(private_part) {
    start_sodium();
    crypto_scalarmult_base(public_key.data(), secret.data());
}

Secret random_secret() {
    start_sodium();
    Secret secret{};
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

Secret Csprng::secret() {
    if (!seed_) {
        return random_secret();
    }
    const Secret drawn = keyed_hash(*seed_, bytes_of("output"));
    seed_ = keyed_hash(*seed_, bytes_of("next seed"));
    return drawn;
}

KeyPair Csprng::key_pair() {
    Secret drawn = secret();
    KeyPair pair{drawn};
    wipe(drawn);
    return pair;
}

std::uint64_t Csprng::number() {
    return first_64_bits(secret());
}

Digest keyed_hash(ByteView key, ByteView data) {
    // libsodium wants a real pointer even to no bytes.
    static constexpr std::uint8_t nothing = 0;
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, key.empty() ? &nothing : key.data(), key.size());
    crypto_auth_hmacsha256_update(&state, data.empty() ? &nothing : data.data(), data.size());
    Digest digest{};
    crypto_auth_hmacsha256_final(&state, digest.data());
    return digest;
}

std::uint64_t first_64_bits(const Digest& digest) {
    std::uint64_t bits = 0;
    for (const std::uint8_t byte : ByteView{digest}.first(8)) {
        bits = (bits << 8U) | byte;
    }
    return bits;
}

bool same_digest(const Digest& a, const Digest& b) {
    return crypto_verify_32(a.data(), b.data()) == 0;
}

std::string to_hex(ByteView bytes) {
    std::string text(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

std::optional<Secret> key_from_hex(std::string_view text) {
    Secret key{};
    const bool valid =
        text.size() == 2 * key.size() &&
        sodium_hex2bin(key.data(), key.size(), text.data(), text.size(), nullptr, nullptr, nullptr) == 0;
    return valid ? std::optional{key} : std::nullopt;
}

} // namespace marble::inline crypto
