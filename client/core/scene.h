// Marbles as they are to be drawn, which is mostly somewhere between two ticks.
#pragma once

#include "common/rules/round.h"

#include <vector>

namespace marble {

struct DrawnMarble {
    Vec position;
    Vec velocity;
    MarbleState state = MarbleState::Absent;
    bool ghost = false;
    /// From 0 at the ledge to 1 when it comes back.
    double fallen = 0;
    bool dashing = false;
    Power power = Power::None;
    /// Of `Round::bout`.
    int bout = 0;

    bool is_on_map() const { return state != MarbleState::Absent && state != MarbleState::Out; }
};

/// One per slot, and then the ball.
using Scene = std::vector<DrawnMarble>;

DrawnMarble drawn(const Round& round, Slot slot);
Scene scene_of(const Round& round);

/// Whether the marble was put somewhere else between the two, rather than rolling there.
bool was_moved(const DrawnMarble& earlier, const DrawnMarble& later);

/// `share` runs from 0 for `earlier` to 1 for `later`.
DrawnMarble mix(const DrawnMarble& earlier, const DrawnMarble& later, double share);
Scene mix(const Scene& earlier, Scene later, double share);

} // namespace marble
