// Frees a marble that was put down overlapping a wall. Marbles that roll never get there: moves are swept.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"

#include <optional>

namespace marble {

/// Enough to work a marble out of the tip of a narrow wedge.
inline constexpr int max_push_rounds = 64;

/// `position` if a marble there is clear of all walls, or else the place that it is pushed out to.
/// Nothing if there is no room for it: in a gap narrower than itself, or deep in a block of walls.
std::optional<Vec> push_out(const Map& map, Fixed radius, Vec position, int max_rounds = max_push_rounds);

} // namespace marble
