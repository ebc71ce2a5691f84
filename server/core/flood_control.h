// Flood control: what each identity has to wait for to chat again, to call a vote, or to come back after
// being voted out. Leaving and joining again resets none of it.
#pragma once

#include "common/net/datagram.h"
#include "common/net/room_messages.h"
#include "server/core/rate_limiter.h"

#include <map>

namespace marble::server {

class FloodControl {
public:
    // Requests go through a token bucket.
    static constexpr int request_burst = 5;
    static constexpr std::chrono::seconds request_interval{2};
    static constexpr std::chrono::seconds proposal_cooldown{60};
    static constexpr std::chrono::minutes ban_time{5};

    /// Takes a token, or returns false if the player must slow down.
    bool allow_request(PlayerId id, Time now) {
        return waits_[id].requests.try_take(request_burst, request_interval, now);
    }

    /// Returns how long the player must wait to call a vote.
    Time proposal_wait(PlayerId id, Time now) const {
        return std::max(waits_of(id).proposes_at - now, Time{});
    }
    void note_proposal(PlayerId id, Time now) { waits_[id].proposes_at = now + proposal_cooldown; }

    bool is_banned(PlayerId id, Time now) const { return now < waits_of(id).welcome_at; }
    void ban(PlayerId id, Time now) { waits_[id].welcome_at = now + ban_time; }

    /// Forgets the players who have nothing left to wait for.
    void prune(Time now) {
        std::erase_if(waits_, [&](const auto& entry) {
            const Waits& waits = entry.second;
            return std::max({waits.requests.full_at, waits.proposes_at, waits.welcome_at}) <= now;
        });
    }

private:
    struct Waits {
        TokenBucket requests;
        Time proposes_at{};
        Time welcome_at{};
    };

    Waits waits_of(PlayerId id) const { return waits_.contains(id) ? waits_.at(id) : Waits{}; }

    std::map<PlayerId, Waits> waits_;
};

} // namespace marble::server
