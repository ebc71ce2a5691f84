// Encrypts and authenticates a session's datagrams, and lets each through once.
//
//   session id (4 bytes) | packet number (1 to 9 bytes) | encrypted packet | tag (16 bytes)
#pragma once

#include "common/crypto/noise.h"

#include <bitset>
#include <cstdint>
#include <optional>

namespace marble {

/// Its top bit is always set, which tells these datagrams from those of the handshake.
using SessionId = std::uint32_t;
inline constexpr SessionId session_mark = 0x8000'0000;

/// Nothing if the datagram is not a sealed one.
std::optional<SessionId> session_of(ByteView datagram);

class SealedChannel {
public:
    static constexpr std::size_t max_overhead = 4 + 9 + seal_tag_size;
    /// A datagram that has been overtaken by this many is dropped, as it could be a replay.
    static constexpr std::size_t replay_window = 256;

    struct Opened {
        DatagramBytes packet;
        /// No later one has arrived yet.
        bool newest = false;
    };

    SealedChannel(SessionId id, const TransportKeys& keys) : id_(id), keys_(keys) {}

    SessionId id() const { return id_; }

    /// The packet must leave room for `max_overhead`.
    DatagramBytes seal(ByteView packet);

    /// Nothing for a datagram that is forged, damaged, replayed or someone else's.
    std::optional<Opened> open(ByteView datagram);

    /// How many the peer has sent, as far as is known, and how many of them have arrived.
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

} // namespace marble
