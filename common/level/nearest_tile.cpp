#include "common/level/nearest_tile.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace marble::inline level {

TilePos nearest_tile(std::span<const TilePos> tiles, Vec point) {
    assert(!tiles.empty());
    const auto rank = [&](TilePos tile) { return std::tuple{squared(centre(tile) - point), tile.y, tile.x}; };
    const TilePos under = tile_under(point);
    const int first_row = tiles.front().y;
    const int last_row = tiles.back().y;
    const int own_row = std::clamp(under.y, first_row, last_row);
    TilePos best = tiles.front();
    for (const int way : {1, -1}) {
        for (int row = own_row; row >= first_row && row <= last_row &&
                                squared(centre({0, row}).y - point.y) <= std::get<0>(rank(best));
             row += way) {
            // The nearest of a row is on one side or the other of the point's column.
            const auto after = std::ranges::lower_bound(
                tiles, std::pair{row, under.x}, {}, [](TilePos tile) { return std::pair{tile.y, tile.x}; });
            for (const auto candidate :
                 {after == tiles.begin() ? after : after - 1, after == tiles.end() ? after - 1 : after}) {
                if (rank(*candidate) < rank(best)) {
                    best = *candidate;
                }
            }
        }
    }
    return best;
}

} // namespace marble::inline level
