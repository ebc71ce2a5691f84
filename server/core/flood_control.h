// Flood control: what each identity has to wait for to chat again, to call a vote, or to come back after
// being voted out or removed. Leaving and joining again resets none of it.
#pragma once

#include "common/net/datagram.h"
#include "common/net/room_messages.h"
#include "server/core/rate_limiter.h"

#include <algorithm>
#include <map>

namespace marble::server {

class FloodControl {
public:
    /// Each request takes a token from one of these buckets. Choices are what a player clicks through in a
    /// lobby.
    enum class Bucket : std::uint8_t { Chat, Choices, Emotes };
    struct Limit {
        int burst;
        Time interval;
    };
    static constexpr std::array limits{Limit{5, std::chrono::seconds{2}},
                                       Limit{40, std::chrono::milliseconds{100}},
                                       Limit{4, std::chrono::seconds{2}}};
    static constexpr std::chrono::seconds proposal_cooldown{60};
    static constexpr std::chrono::minutes ban_time{5};

    /// Takes a token, or returns false if the player must slow down.
    bool allow_request(PlayerId id, Bucket bucket, Time now) {
        const auto number = static_cast<std::size_t>(bucket);
        return waits_[id].buckets[number].try_take(limits[number].burst, limits[number].interval, now);
    }

    /// Returns how long the player must wait to call a vote.
    Time proposal_wait(PlayerId id, Time now) const {
        return std::max(waits_of(id).proposes_at - now, Time{});
    }
    void note_proposal(PlayerId id, Time now) { waits_[id].proposes_at = now + proposal_cooldown; }

    bool is_banned(PlayerId id, Time now) const { return now < waits_of(id).welcome_at; }
    void ban(PlayerId id, Time now) { waits_[id].welcome_at = now + ban_time; }

    // An owner's removal holds only for their own arena. That of a hosted game has an empty code.
    bool is_banned_from_arena(PlayerId id, const std::string& code, Time now) const {
        const auto found = removed_until_.find({id, code});
        return found != removed_until_.end() && now < found->second;
    }
    void ban_from_arena(PlayerId id, const std::string& code, Time now) {
        removed_until_[{id, code}] = now + ban_time;
    }

    /// Forgets the players who have nothing left to wait for.
    void prune(Time now) {
        std::erase_if(waits_, [&](const auto& entry) {
            const Waits& waits = entry.second;
            return std::max({std::ranges::max(waits.buckets, {}, &TokenBucket::full_at).full_at,
                             waits.proposes_at, waits.welcome_at}) <= now;
        });
        std::erase_if(removed_until_, [&](const auto& entry) { return entry.second <= now; });
    }

private:
    struct Waits {
        std::array<TokenBucket, limits.size()> buckets;
        Time proposes_at{};
        Time welcome_at{};
    };

    Waits waits_of(PlayerId id) const { return waits_.contains(id) ? waits_.at(id) : Waits{}; }

    std::map<PlayerId, Waits> waits_;
    std::map<std::pair<PlayerId, std::string>, Time> removed_until_;
};

} // namespace marble::server
