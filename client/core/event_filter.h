// Deduplicates predicted events. Each rollback simulates the same ticks again, and meets the same bump each
// time, a tick or two sooner or later.
#pragma once

#include "common/sim/events.h"
#include "common/sim/tick.h"

#include <deque>
#include <vector>

namespace marble::client {

class EventFilter {
public:
    /// Appends those among `events` that are new to `fresh`.
    void sift(const Events& events, Tick tick, std::vector<Event>& fresh);

    /// Forgets the events before a confirmed tick, which will not be simulated again.
    void forget_before(Tick confirmed);

private:
    struct Seen {
        Event event;
        Tick tick;
    };

    std::deque<Seen> seen_;
};

} // namespace marble::client
