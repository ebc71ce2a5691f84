#include "client/editor/clipboard.h"

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

constexpr int px_per_tile = whole_px(tile_size);

/// Signs stay where they are, since there may be only a few.
bool lies_within(const LevelItem& item, TileBox box) {
    const bool is_drawn = item.kind == LevelItem::Kind::Polyline || item.kind == LevelItem::Kind::Object;
    return is_drawn && std::ranges::all_of(item.points, [&](Point point) {
               return point.x >= box.first.x * px_per_tile && point.x <= (box.last.x + 1) * px_per_tile &&
                      point.y >= box.first.y * px_per_tile && point.y <= (box.last.y + 1) * px_per_tile;
           });
}

LevelItem shifted(LevelItem item, TilePos shift, const LevelDocument& document) {
    for (Point& point : item.points) {
        point = document.clamped({point.x + shift.x * px_per_tile, point.y + shift.y * px_per_tile});
    }
    return item;
}

} // namespace

TileBox TileBox::between(TilePos a, TilePos b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

LevelDocument copy_box(const LevelDocument& document, TileBox box) {
    LevelDocument copy{{box.last.x - box.first.x + 1, box.last.y - box.first.y + 1, {}}};
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            copy.grid.tiles.push_back(document.tile({x, y}));
        }
    }
    for (const LevelItem& item : document.items) {
        if (lies_within(item, box)) {
            copy.items.push_back(shifted(item, {-box.first.x, -box.first.y}, copy));
        }
    }
    return copy;
}

void clear_box(LevelDocument& document, TileBox box) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            document.set({x, y}, Tile::Drop);
        }
    }
    std::erase_if(document.items, [&](const LevelItem& item) { return lies_within(item, box); });
}

TileBox paste_box(LevelDocument& document, const LevelDocument& copy, TilePos corner) {
    corner = {std::max(std::min(corner.x, document.grid.width - copy.grid.width), 0),
              std::max(std::min(corner.y, document.grid.height - copy.grid.height), 0)};
    for (int y = 0; y < copy.grid.height; ++y) {
        for (int x = 0; x < copy.grid.width; ++x) {
            document.set({corner.x + x, corner.y + y}, copy.tile({x, y}));
        }
    }
    for (const LevelItem& item : copy.items) {
        document.items.push_back(shifted(item, corner, document));
    }
    return {corner, {corner.x + copy.grid.width - 1, corner.y + copy.grid.height - 1}};
}

TileBox move_box(LevelDocument& document, TileBox box, TilePos corner) {
    std::vector<LevelItem> items = std::exchange(document.items, {});
    const LevelDocument tiles = copy_box(document, box);
    clear_box(document, box);
    const TileBox moved = paste_box(document, tiles, corner);
    for (LevelItem& item : items) {
        if (lies_within(item, box)) {
            item = shifted(item, {moved.first.x - box.first.x, moved.first.y - box.first.y}, document);
        }
    }
    document.items = std::move(items);
    return moved;
}

} // namespace marble::client
