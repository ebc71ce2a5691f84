// Depenetration frees a marble that was put down overlapping a wall. Marbles that roll never get there: moves
// are swept.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"

#include <optional>

namespace marble::inline sim {

/// This many rounds are enough to work a marble out of the tip of a narrow wedge.
inline constexpr int max_depenetration_rounds = 64;

/// Returns `position` if a marble there is clear of all walls, or else the place that it is pushed out to. It
/// returns nothing if there is no room: in a gap narrower than itself, or deep in a block of walls.
std::optional<Vec> depenetrate(const Map& map, Fixed radius, Vec position,
                               int max_rounds = max_depenetration_rounds);

} // namespace marble::inline sim
