// Places on a map: tiles, and points in whole px.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/tuning.h"

#include <cstdint>

namespace marble::inline sim {

struct TilePos {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(TilePos, TilePos) = default;
};

/// Returns the column or row that holds a coordinate. It is negative to the left of or above the map.
constexpr int tile_index(Fixed coordinate) {
    // Counted from far to the left, where a division that rounds down needs no test of the sign.
    constexpr std::uint32_t tile = tile_size.units;
    constexpr std::uint32_t far_left = (1U << 31U) / tile;
    return static_cast<int>((static_cast<std::uint32_t>(coordinate.units) + far_left * tile) / tile -
                            far_left);
}

constexpr TilePos tile_under(Vec point) {
    return {tile_index(point.x), tile_index(point.y)};
}

constexpr Vec top_left(TilePos tile) {
    return {tile_size * tile.x, tile_size * tile.y};
}

constexpr Vec centre(TilePos tile) {
    return top_left(tile) + Vec{tile_size / 2, tile_size / 2};
}

/// A point in whole px from the top left corner of the map.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

constexpr Vec to_vec(Point point) {
    return {px(point.x), px(point.y)};
}

} // namespace marble::inline sim
