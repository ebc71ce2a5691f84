// What the bits of a tile's wall mask mean as shapes: edges along its sides, and points at its corners.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"

#include <array>

namespace marble::inline sim {

struct TileEdge {
    unsigned bit;
    /// The end nearer to the tile's top left corner, measured from that corner.
    Vec start;
    /// The normal points from the wall into the tile.
    Direction normal;

    /// Returns the distance from the edge of a point that is given from the tile's top left corner.
    constexpr Fixed distance(Vec local) const {
        return (local.x - start.x) * normal.x + (local.y - start.y) * normal.y;
    }
    constexpr Fixed along(Vec local) const { return normal.x == 0 ? local.x : local.y; }
};

struct TileCorner {
    unsigned bit;
    unsigned edges_beside;
    Vec point;
    /// The diagonal points from the wall into the tile.
    Direction diagonal;

    /// Returns true for a convex corner. Next to an edge, a corner is only a seam in a flat wall, and must
    /// not catch a marble.
    constexpr bool sticks_out(unsigned mask) const { return (mask & (bit | edges_beside)) == bit; }
};

inline constexpr std::array tile_edges{
    TileEdge{wall_to::north, {}, {0, 1}},
    TileEdge{wall_to::west, {}, {1, 0}},
    TileEdge{wall_to::south, {{}, tile_size}, {0, -1}},
    TileEdge{wall_to::east, {tile_size, {}}, {-1, 0}},
};

inline constexpr std::array tile_corners{
    TileCorner{wall_to::north_west, wall_to::north | wall_to::west, {}, {1, 1}},
    TileCorner{wall_to::south_west, wall_to::south | wall_to::west, {{}, tile_size}, {1, -1}},
    TileCorner{wall_to::south_east, wall_to::south | wall_to::east, {tile_size, tile_size}, {-1, -1}},
    TileCorner{wall_to::north_east, wall_to::north | wall_to::east, {tile_size, {}}, {-1, 1}},
};

} // namespace marble::inline sim
