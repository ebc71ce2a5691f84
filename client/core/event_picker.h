// Picks the events that a frame shows: each one once, and a predicted one only when it is certain enough.
#pragma once

#include "client/core/certainty.h"
#include "client/core/event_filter.h"

#include <functional>
#include <vector>

namespace marble::client {

class EventPicker {
public:
    explicit EventPicker(std::size_t marbles) : filter_(marbles) {}

    void begin_frame(Tick confirmed);
    /// Picks an event that is known to have happened, unless it was shown when it was predicted.
    void offer(const TimedEvent& timed);
    /// Picks those of the `predicted` events that `certainty` passes and whose marbles are drawn as
    /// predicted, and leaves the ones that are held back.
    void offer_predicted(std::vector<TimedEvent>& predicted, const Certainty& certainty,
                         const std::function<bool(const Event&)>& is_drawn_predicted);

    const std::vector<Event>& picked() const { return picked_; }

private:
    EventFilter filter_;
    std::vector<Event> picked_;
};

/// Corrects the events that a simulation found between two snapshots by what those show, since some input may
/// have been guessed even there.
void check_outcomes(const Round& before, const Round& after, const Map& map, std::vector<TimedEvent>& events);

} // namespace marble::client
