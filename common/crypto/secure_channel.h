// Encrypts and authenticates a session's datagrams, and lets each through once.
//
//   session id (4 bytes) | packet number (1 to 9 bytes) | encrypted packet | tag (16 bytes)
#pragma once

#include "common/crypto/noise.h"

#include <bitset>
#include <cstdint>
#include <optional>

namespace marble::inline crypto {

/// The top bit of a session id is always set, which tells a session's datagrams from those of the handshake.
using SessionId = std::uint32_t;
inline constexpr SessionId session_mark = 0x8000'0000;

/// Returns the session id of an encrypted datagram, and nothing for any other.
std::optional<SessionId> session_of(ByteView datagram);

class SecureChannel {
public:
    static constexpr std::size_t max_overhead = 4 + 9 + seal_tag_size;
    /// Replay protection drops a datagram that this many later ones have overtaken.
    static constexpr std::size_t replay_window = 256;

    struct Opened {
        DatagramBytes packet;
        /// This is true if no later packet has arrived yet.
        bool newest = false;
    };

    SecureChannel(SessionId id, const TransportKeys& keys) : id_(id), keys_(keys) {}

    SessionId id() const { return id_; }

    /// Encrypts a packet, which must leave room for `max_overhead`.
    DatagramBytes seal(ByteView packet);

    /// Decrypts a datagram. It returns nothing for one that is forged, damaged, replayed or someone else's.
    std::optional<Opened> open(ByteView datagram);

    /// These two return how many packets the peer has sent, as far as is known, and how many of them have
    /// arrived.
    std::uint64_t expected() const { return highest_; }
    std::uint64_t opened() const { return opened_; }

private:
    SessionId id_;
    TransportKeys keys_;
    std::uint64_t sent_ = 0;
    std::uint64_t highest_ = 0;
    std::uint64_t opened_ = 0;
    /// Bit i stands for packet number `highest_ - i`.
    std::bitset<replay_window> seen_;
};

} // namespace marble::inline crypto
