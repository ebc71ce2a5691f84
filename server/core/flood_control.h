// Flood control: what each identity has to wait for to chat again, to call a vote, or to come back after
// being voted out. Leaving and joining again resets none of it.
#pragma once

#include "common/net/datagram.h"
#include "common/net/room_messages.h"

#include <map>

namespace marble::server {

class FloodControl {
public:
    /// Requests go through a token bucket: a burst may come at once, and from then on one in each interval.
    static constexpr int request_burst = 5;
    static constexpr std::chrono::seconds request_interval{2};
    static constexpr std::chrono::seconds proposal_cooldown{60};
    static constexpr std::chrono::minutes ban_time{5};

    /// Takes a token, or returns false if the player must slow down.
    bool allow_request(PlayerId player_id, Time now);

    /// Returns how long the player must wait to call a vote.
    Time proposal_wait(PlayerId player_id, Time now) const;
    void note_proposal(PlayerId player_id, Time now) {
        waits_[player_id].proposes_at = now + proposal_cooldown;
    }

    bool is_banned(PlayerId player_id, Time now) const;
    void ban(PlayerId player_id, Time now) { waits_[player_id].welcome_at = now + ban_time; }

    /// Forgets the players who have nothing left to wait for.
    void prune(Time now);

private:
    struct Waits {
        Time rested_at{};
        Time proposes_at{};
        Time welcome_at{};
    };

    std::map<PlayerId, Waits> waits_;
};

} // namespace marble::server
