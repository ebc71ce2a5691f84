// Lets each event through once. Prediction plays the same ticks again after every snapshot, and meets the
// same bump each time, a tick or two sooner or later.
#pragma once

#include "common/sim/events.h"
#include "common/sim/tick.h"

#include <deque>
#include <vector>

namespace marble {

class EventFilter {
public:
    /// Adds those among `events` that are new.
    void sift(const Events& events, Tick tick, std::vector<Event>& fresh);

    /// Ticks up to this one will not be played again.
    void forget_before(Tick confirmed);

private:
    struct Seen {
        Event event;
        Tick tick;
    };

    std::deque<Seen> seen_;
};

} // namespace marble
