// A conservative early out that spares most moves the exact sweeps. It may say no for a path that is clear,
// but never yes for one that is not, so it changes no result.
#pragma once

#include "common/sim/map.h"

#include <algorithm>

namespace marble::inline sim {

/// The clearance is more than all the rounding in the exact tests.
inline constexpr Fixed clearance = 0.01_px;

/// Returns true if the path from `start` to `end` surely keeps `reach` from every line.
bool is_clear_of_lines(const Map& map, Fixed reach, Vec start, Vec end);

/// Returns true if a marble that makes `move` surely stays away from all walls, lines, bumpers and sensors.
inline bool is_trivially_clear(const Map& map, Fixed radius, Vec start, Vec move) {
    const Fixed reach = radius + clearance;
    const TilePos tile = tile_under(start);
    const Vec from = start - top_left(tile);
    const Vec to = from + move;
    // Which of the three columns, and of the three rows, the box around the move reaches into.
    const auto reached = [&](Fixed a, Fixed b, unsigned stride) {
        return static_cast<unsigned>(std::min(a, b) < reach) | (1U << stride) |
               (static_cast<unsigned>(std::max(a, b) > tile_size - reach) << (2 * stride));
    };
    const Cell& cell = map.cell(tile);
    if ((cell.clutter & (reached(from.x, to.x, 1) * reached(from.y, to.y, 3))) != 0 ||
        std::max(abs(move.x), abs(move.y)) > tile_size - reach || !map.has_cell(tile)) {
        return false;
    }
    return !cell.near_line || is_clear_of_lines(map, reach, start, start + move);
}

} // namespace marble::inline sim
