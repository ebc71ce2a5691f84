// Finds the nearest of many tiles without going through them all.
#pragma once

#include "common/sim/map.h"

#include <span>

namespace marble::inline level {

/// Returns the tile whose centre is nearest to `point`, and of equals the first. `tiles` must not be empty,
/// and must be in the order of `Map::find`: row by row. It searches each row by bisection, and only the rows
/// that can still win.
TilePos nearest_tile(std::span<const TilePos> tiles, Vec point);

} // namespace marble::inline level
