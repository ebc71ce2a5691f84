// What each identity has to wait for: to chat again, to call a vote, or to come back after being voted out.
// Leaving and joining again resets none of it.
#pragma once

#include "common/net/datagram.h"
#include "common/net/social.h"

#include <map>

namespace marble {

class Manners {
public:
    /// A few requests may come at once, and from then on one in each interval.
    static constexpr int request_burst = 5;
    static constexpr std::chrono::seconds request_interval{2};
    static constexpr std::chrono::seconds proposal_cooldown{60};
    static constexpr std::chrono::minutes ban_time{5};

    /// False if they must slow down.
    bool take_request(Tag tag, Time now);

    /// Zero if they may call a vote.
    Time proposal_wait(Tag tag, Time now) const;
    void note_proposal(Tag tag, Time now) { waits_[tag].proposes_at = now + proposal_cooldown; }

    bool is_banned(Tag tag, Time now) const;
    void ban(Tag tag, Time now) { waits_[tag].welcome_at = now + ban_time; }

    /// Forgets those who have nothing left to wait for.
    void tidy(Time now);

private:
    struct Waits {
        Time rested_at{};
        Time proposes_at{};
        Time welcome_at{};
    };

    std::map<Tag, Waits> waits_;
};

} // namespace marble
