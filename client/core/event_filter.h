// Deduplicates predicted events. Each rollback simulates the same ticks again, and meets the same bump each
// time, a tick or two sooner or later.
#pragma once

#include "client/core/prediction.h"

#include <optional>
#include <vector>

namespace marble::client {

/// Two bumps of the same marbles within this time are one to the eye and the ear, unless the second is a hit
/// after a graze.
inline constexpr Ticks same_bump_time{15};
inline constexpr Fixed hard_bump_speed = 1.5_px;

constexpr bool is_hit_after_graze(Fixed first_speed, Fixed second_speed) {
    return first_speed < hard_bump_speed / 3 && second_speed >= hard_bump_speed;
}

class EventFilter {
public:
    explicit EventFilter(std::size_t marbles);

    /// Returns true unless much the same event has been noted.
    bool is_new(const TimedEvent& timed) const;
    void note(const TimedEvent& timed);

    /// Forgets the pick-ups from before a confirmed tick, which will not be simulated again.
    void forget_before(Tick confirmed);

private:
    struct Seen {
        Tick tick;
        Fixed speed;
    };
    /// The last two events of one kind. Whatever is older than both is taken to have been seen.
    struct History {
        std::optional<Seen> older;
        std::optional<Seen> newer;
    };

    std::size_t index_of(const Event& event) const;

    std::size_t marbles_;
    /// There is a history of bumps for each pair of marbles, and then one of each other kind of event for
    /// each marble.
    std::vector<History> histories_;
    /// A pick-up is known by its place, whoever takes it.
    std::vector<TimedEvent> pick_ups_;
};

} // namespace marble::client
