// Finds where marbles may spawn: on the starts, and on safe floor around them.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline level {

/// Returns the centre of `tile`, or as near to it as lines and bumpers allow. It returns nothing if no marble
/// fits on the tile.
std::optional<Vec> resting_place(const Map& map, const Tuning& tuning, TilePos tile);

/// Returns up to `wanted` places that do not overlap: the starts first, then tiles a short roll away from
/// them.
std::vector<Vec> start_places(const Map& map, const Tuning& tuning, std::size_t wanted,
                              std::span<const Tile> starts = start_tiles);

} // namespace marble::inline level
