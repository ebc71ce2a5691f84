// The bounds on the connections that browsers hold, which are the same for WebRTC and for WebSocket.
#pragma once

#include "common/crypto/secure_channel.h"
#include "common/net/datagram.h"

#include <ranges>

namespace marble::server {

struct PeerLimits {
    /// Returns true if `newcomer` may join `peers`, which is a map from their addresses.
    bool allow(const auto& peers, std::size_t max_peers, const Address& newcomer) const {
        const auto is_neighbour = [&](const Address& peer) {
            return std::ranges::equal(network_of(peer), network_of(newcomer));
        };
        const auto neighbours =
            static_cast<std::size_t>(std::ranges::count_if(std::views::keys(peers), is_neighbour));
        return peers.size() < max_peers &&
               (neighbours < per_address || (is_loopback(newcomer) && !limits_loopback));
    }

    std::size_t per_address = 64;
    bool limits_loopback = false;
};

/// A connection lasts only while the browser talks and the game plays through it. Answers to a handshake do
/// not count, and the few datagrams of a refusal count for little, so someone who cannot join cannot keep a
/// connection.
struct PeerActivity {
    static constexpr std::chrono::seconds timeout{15};
    static constexpr std::size_t least_datagrams = 32;

    explicit PeerActivity(Time now) : heard_at(now), played_at(now) {}

    void note_sent(ByteView datagram, Time now) {
        if (!session_of(datagram)) {
            return;
        }
        ++session_datagrams;
        if (session_datagrams % least_datagrams == 0) {
            played_at = now;
        }
    }

    bool has_timed_out(Time now) const { return now - std::min(heard_at, played_at) > timeout; }

    Time heard_at;
    Time played_at;
    std::size_t session_datagrams = 0;
};

} // namespace marble::server
