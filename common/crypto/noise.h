// Noise_XX_25519_ChaChaPoly_SHA256, as in revision 34 of the Noise Protocol Framework (noiseprotocol.org).
// The private functions have the names that the specification gives them.
//
//   client -> server   e
//   server -> client   e, ee, s, es
//   client -> server   s, se
#pragma once

#include "common/crypto/keys.h"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace marble::inline crypto {

inline constexpr std::size_t seal_tag_size = 16;

/// Encrypts with the AEAD ChaCha20-Poly1305. A key must never be used twice with one nonce. The cipher must
/// fit in a datagram.
DatagramBytes encrypt(const Secret& key, std::uint64_t nonce, ByteView associated, ByteView plain);
std::optional<DatagramBytes> decrypt(const Secret& key, std::uint64_t nonce, ByteView associated,
                                     ByteView cipher);

/// The keys of one session, which are wiped when they are destroyed.
struct TransportKeys {
    TransportKeys(const Secret& for_sending, const Secret& for_receiving)
        : send(for_sending), receive(for_receiving) {}
    TransportKeys(const TransportKeys&) = default;
    TransportKeys& operator=(const TransportKeys&) = default;
    ~TransportKeys() {
        wipe(send);
        wipe(receive);
    }

    Secret send;
    Secret receive;
};

class NoiseHandshake {
public:
    enum class Role { Initiator, Responder };

    NoiseHandshake(Role role, ByteView prologue, const KeyPair& static_key, const KeyPair& ephemeral_key);
    NoiseHandshake(const NoiseHandshake&) = default;
    NoiseHandshake& operator=(const NoiseHandshake&) = default;
    ~NoiseHandshake() { wipe_secrets(); }

    /// Returns the next message, or nothing if the peer's key is one of the few that make no shared secret.
    std::optional<Bytes> write(ByteView payload);

    /// Returns the payload of the next message. A forged or damaged one gives nothing and changes nothing.
    std::optional<Bytes> read(ByteView message);

    /// Returns the handshake hash, which is the same on both sides and different in every handshake.
    const Digest& hash() const { return hash_; }
    const PublicKey& remote_key() const { return remote_static_; }

    /// Returns the session's keys after the third message, and wipes all from which they could be made again.
    TransportKeys split();

private:
    enum class Token { E, S, EE, ES, SE };

    static std::span<const Token> pattern(int message);

    std::optional<Bytes> read_in_place(ByteView message);
    void wipe_secrets();
    bool mix_shared_secret(Token token);
    void mix_hash(ByteView data);
    Bytes encrypt_and_hash(ByteView plain);
    std::optional<Bytes> decrypt_and_hash(ByteView cipher);

    bool initiator_;
    int messages_done_ = 0;
    KeyPair static_;
    KeyPair ephemeral_;
    PublicKey remote_static_{};
    PublicKey remote_ephemeral_{};

    Digest hash_{};
    Secret chaining_key_{};
    std::optional<Secret> key_;
    std::uint64_t nonce_ = 0;
};

} // namespace marble::inline crypto
