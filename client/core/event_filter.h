// Deduplicates predicted events. Each rollback simulates the same ticks again, and meets the same bump each
// time, a tick or two sooner or later.
#pragma once

#include "client/core/prediction.h"

#include <optional>
#include <vector>

namespace marble::client {

class EventFilter {
public:
    explicit EventFilter(std::size_t marbles);

    /// Returns true unless much the same event has been noted.
    bool is_new(const TimedEvent& timed) const;
    void note(const TimedEvent& timed);

    /// Forgets the pick-ups from before a confirmed tick, which will not be simulated again.
    void forget_before(Tick confirmed);

private:
    std::size_t index_of(const Event& event) const;

    std::size_t marbles_;
    /// The last tick of a bump for each pair of marbles, and then of each other kind of event for each
    /// marble.
    std::vector<std::optional<Tick>> last_ticks_;
    /// A pick-up is known by its place, whoever takes it.
    std::vector<TimedEvent> pick_ups_;
};

} // namespace marble::client
