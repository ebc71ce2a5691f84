// Continuous collision detection: finds the first thing that a moving circle touches. Nothing here changes a
// marble.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"
#include "common/sim/tuning.h"

#include <optional>

namespace marble::inline sim {

/// Shapes closer than this are touching. The gap absorbs rounding, so that a marble running along a wall does
/// not meet it anew at every step.
inline constexpr Fixed touching_gap = 0.0008_px;

/// The longest move that may be swept without overflow.
inline constexpr Fixed max_sweep = 48_px;

struct Hit {
    /// The part of the move that is free.
    Vec travel;
    /// The normal points away from the wall.
    Direction normal;
    Ratio bounce;
    bool bumper = false;
};

/// Returns the free part of `move` for a centre that starts at `offset` from a point and must stay `radius`
/// from it. It returns nothing if the move misses, leaves or only grazes.
std::optional<Vec> sweep_to_point(Vec offset, Vec move, Fixed radius);

/// Returns the first wall tile, line or bumper in the way of a marble that makes `move` from `start`.
std::optional<Hit> sweep_to_walls(const Map& map, const Tuning& tuning, Vec start, Vec move);

/// Returns true if a line wall runs between two marbles that are about to touch.
bool line_between(const Map& map, Vec a, Vec b);

} // namespace marble::inline sim
