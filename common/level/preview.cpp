#include "common/level/preview.h"

#include "common/level/object_reach.h"
#include "common/sim/bars.h"
#include "common/sim/floor_shapes.h"

#include <algorithm>
#include <span>

namespace marble::inline level {
namespace {

/// Returns the tile that says most about a square of the map: any other before plain floor, and that before a
/// drop.
Tile most_telling_tile(const Map& map, TilePos corner, int side) {
    const auto weight = [](Tile tile) {
        return std::pair{tile != Tile::Drop, tile == Tile::Floor ? 0 : static_cast<int>(tile)};
    };
    Tile best = Tile::Drop;
    for (int y = corner.y; y < std::min(corner.y + side, map.height()); ++y) {
        for (int x = corner.x; x < std::min(corner.x + side, map.width()); ++x) {
            const Tile tile = map.tile({x, y});
            const Tile ground = deck_resting_at(map, centre({x, y})) != nullptr ? Tile::Crumbling
                                                                                : map.surface(centre({x, y}));
            const bool is_plain = std::ranges::count(paint_tiles, tile) > 0;
            best = std::ranges::max(best, is_plain ? ground : tile, {}, weight);
        }
    }
    return best;
}

} // namespace

LevelPreview make_preview(const Level& level) {
    const Map& map = level.map;
    const int side = (std::max(map.width(), map.height()) - 1) / LevelPreview::max_side + 1;
    LevelPreview preview{.width = (map.width() - 1) / side + 1, .theme = level.theme};
    for (int y = 0; y < map.height(); y += side) {
        for (int x = 0; x < map.width(); x += side) {
            preview.cells.push_back(most_telling_tile(map, {x, y}, side));
        }
    }
    const auto shrunk = [&](Vec point) {
        const auto part = [&](int px, int cells) {
            return std::clamp(px * LevelPreview::parts_per_cell / (side * whole_px(tile_size)), 0,
                              cells * LevelPreview::parts_per_cell);
        };
        return Point{part(whole_px(point.x), preview.width), part(whole_px(point.y), preview.height())};
    };
    const auto add = [&](const sim::Segment& line) {
        if (preview.lines.size() < LevelPreview::max_lines) {
            preview.lines.push_back({shrunk(line.from()), shrunk(line.to())});
        }
    };
    for (const ObjectPart& bar : map.objects().parts(ObjectLayer::Bars)) {
        add(bar_at(bar, World{}, {}));
    }
    std::ranges::for_each(map.lines(), add);
    return preview;
}

} // namespace marble::inline level
