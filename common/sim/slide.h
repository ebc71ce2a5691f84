// Slides along an obstacle in exact integer arithmetic, without ever sinking into it.
#pragma once

#include "common/sim/fixed.h"

namespace marble::inline sim {

/// Returns where a marble at `start` ends up when `move` is projected onto an obstacle's `axis`.
///
/// The axis is directed so that the free side is where `axis.x * (y - start.y) - axis.y * (x - start.x)` is
/// not negative. The result is always on that side, and less than two units from the true projection in both
/// x and y.
Vec slide(Vec start, Vec move, Direction axis);

/// Returns the axis of an obstacle whose `normal` points to the free side.
constexpr Direction axis_for(Direction normal) {
    return {normal.y, -normal.x};
}

} // namespace marble::inline sim
