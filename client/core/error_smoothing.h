// Error smoothing: when a rollback moves a marble, the simulation takes the truth at once, and the drawing
// follows.
#pragma once

#include "client/core/marble_pose.h"
#include "common/net/datagram.h"

namespace marble::client {

class ErrorSmoothing {
public:
    /// Takes the jump from `before` a rollback to `after` it, and returns its length. A marble that was put
    /// somewhere else has none.
    Fixed absorb(const MarblePose& before, const MarblePose& after);
    /// Shows a part of the corrections, and returns how far that has moved the marble. Call it once per
    /// frame, after `absorb`.
    Fixed fade(Time elapsed);

    /// Returns the part of the corrections that has not been shown yet.
    Vec offset() const { return offset_; }

private:
    Vec offset_;
};

} // namespace marble::client
