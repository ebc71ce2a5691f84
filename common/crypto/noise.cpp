#include "common/crypto/noise.h"

#include <sodium.h>

#include <algorithm>
#include <cassert>

namespace marble::inline crypto {
namespace {

constexpr std::string_view protocol_name = "Noise_XX_25519_ChaChaPoly_SHA256";
static_assert(protocol_name.size() == Digest{}.size(), "so the name is the first hash as it stands");

/// Returns four zero bytes, and then the number with its low byte first.
std::array<std::uint8_t, 12> nonce_bytes(std::uint64_t nonce) {
    std::array<std::uint8_t, 12> bytes{};
    for (std::size_t i = 4; i < bytes.size(); ++i, nonce >>= 8U) {
        bytes[i] = static_cast<std::uint8_t>(nonce);
    }
    return bytes;
}

/// Derives two keys. `first` may be `chaining_key` itself.
void hkdf(const Secret& chaining_key, ByteView material, Secret& first, Secret& second) {
    Digest key = keyed_hash(chaining_key, material);
    // The outputs have names, since a temporary could not be wiped.
    Digest first_output = keyed_hash(key, std::array<std::uint8_t, 1>{1});
    std::array<std::uint8_t, Secret{}.size() + 1> chained{};
    *std::ranges::copy(first_output, chained.begin()).out = 2;
    Digest second_output = keyed_hash(key, chained);
    first = first_output;
    second = second_output;
    wipe(first_output);
    wipe(second_output);
    wipe(key);
    sodium_memzero(chained.data(), chained.size());
}

/// Wipes the copies of secrets that the calls before it have left on the stack.
void wipe_stack() {
    constexpr std::size_t deepest_use = 8192;
    sodium_stackzero(deepest_use);
}

} // namespace

DatagramBytes encrypt(const Secret& key, std::uint64_t nonce, ByteView associated, ByteView plain) {
    DatagramBytes cipher;
    cipher.resize(plain.size() + seal_tag_size);
    crypto_aead_chacha20poly1305_ietf_encrypt(cipher.data(), nullptr, plain.data(), plain.size(),
                                              associated.data(), associated.size(), nullptr,
                                              nonce_bytes(nonce).data(), key.data());
    return cipher;
}

std::optional<DatagramBytes> decrypt(const Secret& key, std::uint64_t nonce, ByteView associated,
                                     ByteView cipher) {
    if (cipher.size() < seal_tag_size || cipher.size() > max_datagram_size) {
        return std::nullopt;
    }
    DatagramBytes plain;
    plain.resize(cipher.size() - seal_tag_size);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, cipher.data(),
                                                  cipher.size(), associated.data(), associated.size(),
                                                  nonce_bytes(nonce).data(), key.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

NoiseHandshake::NoiseHandshake(Role role, ByteView prologue, const KeyPair& static_key,
                               const KeyPair& ephemeral_key)
    : initiator_(role == Role::Initiator), static_(static_key), ephemeral_(ephemeral_key) {
    std::copy(protocol_name.begin(), protocol_name.end(), hash_.begin());
    chaining_key_ = hash_;
    mix_hash(prologue);
}

std::optional<Bytes> NoiseHandshake::write(ByteView payload) {
    assert((messages_done_ % 2 == 0) == initiator_);
    Bytes message;
    for (const Token token : pattern(messages_done_++)) {
        if (token == Token::E) {
            append(message, ephemeral_.public_key);
            mix_hash(ephemeral_.public_key);
        } else if (token == Token::S) {
            append(message, encrypt_and_hash(static_.public_key));
        } else if (!mix_shared_secret(token)) {
            return std::nullopt;
        }
    }
    append(message, encrypt_and_hash(payload));
    return message;
}

std::optional<Bytes> NoiseHandshake::read(ByteView message) {
    assert((messages_done_ % 2 == 0) != initiator_);
    NoiseHandshake trial = *this;
    auto payload = trial.read_in_place(message);
    if (payload) {
        *this = trial;
    }
    return payload;
}

TransportKeys NoiseHandshake::split() {
    assert(messages_done_ == 3);
    TransportKeys keys{{}, {}};
    hkdf(chaining_key_, {}, initiator_ ? keys.send : keys.receive, initiator_ ? keys.receive : keys.send);
    wipe_secrets();
    wipe_stack();
    return keys;
}

void NoiseHandshake::wipe_secrets() {
    wipe(ephemeral_.secret);
    wipe(chaining_key_);
    if (key_) {
        wipe(*key_);
    }
}

std::span<const NoiseHandshake::Token> NoiseHandshake::pattern(int message) {
    static constexpr std::array first{Token::E};
    static constexpr std::array second{Token::E, Token::EE, Token::S, Token::ES};
    static constexpr std::array third{Token::S, Token::SE};
    static constexpr std::array<std::span<const Token>, 3> patterns{first, second, third};
    return patterns.at(static_cast<std::size_t>(message));
}

std::optional<Bytes> NoiseHandshake::read_in_place(ByteView message) {
    for (const Token token : pattern(messages_done_++)) {
        if (token != Token::E && token != Token::S) {
            if (!mix_shared_secret(token)) {
                return std::nullopt;
            }
            continue;
        }
        const std::size_t size = PublicKey{}.size() + (token == Token::S ? seal_tag_size : 0);
        if (message.size() < size) {
            return std::nullopt;
        }
        if (token == Token::E) {
            std::copy_n(message.begin(), size, remote_ephemeral_.begin());
            mix_hash(remote_ephemeral_);
        } else if (const auto key = decrypt_and_hash(message.first(size))) {
            std::copy(key->begin(), key->end(), remote_static_.begin());
        } else {
            return std::nullopt;
        }
        message = message.subspan(size);
    }
    return decrypt_and_hash(message);
}

bool NoiseHandshake::mix_shared_secret(Token token) {
    // The first letter of a token is the initiator's key, and the second the responder's.
    const bool own_static = token == (initiator_ ? Token::SE : Token::ES);
    const bool remote_static = token == (initiator_ ? Token::ES : Token::SE);
    Secret shared{};
    if (crypto_scalarmult(shared.data(), (own_static ? static_ : ephemeral_).secret.data(),
                          (remote_static ? remote_static_ : remote_ephemeral_).data()) != 0) {
        return false;
    }
    hkdf(chaining_key_, shared, chaining_key_, key_.emplace());
    wipe(shared);
    wipe_stack();
    nonce_ = 0;
    return true;
}

void NoiseHandshake::mix_hash(ByteView data) {
    Bytes joined{hash_.begin(), hash_.end()};
    append(joined, data);
    crypto_hash_sha256(hash_.data(), joined.data(), joined.size());
}

Bytes NoiseHandshake::encrypt_and_hash(ByteView plain) {
    const DatagramBytes cipher = key_ ? encrypt(*key_, nonce_++, hash_, plain) : DatagramBytes{plain};
    mix_hash(cipher);
    return {cipher.begin(), cipher.end()};
}

std::optional<Bytes> NoiseHandshake::decrypt_and_hash(ByteView cipher) {
    const auto plain = key_ ? decrypt(*key_, nonce_++, hash_, cipher) : DatagramBytes{cipher};
    mix_hash(cipher);
    return plain ? std::optional{Bytes{plain->begin(), plain->end()}} : std::nullopt;
}

} // namespace marble::inline crypto
