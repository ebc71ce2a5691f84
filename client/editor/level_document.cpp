#include "client/editor/level_document.h"

#include "common/level/object_types.h"
#include "common/level/parse.h"

#include <algorithm>
#include <utility>

namespace marble::client {

LevelItem LevelItem::of(Object object) {
    LevelItem item{Kind::Object, std::exchange(object.points, {})};
    item.params = std::move(object);
    return item;
}

Object LevelItem::object() const {
    Object whole = params;
    whole.points = points;
    return whole;
}

void LevelDocument::set(TilePos at, Tile tile) {
    if (contains(at)) {
        grid.tiles[index(at)] = tile;
    }
}

Point LevelDocument::clamped(Point point) const {
    return {std::clamp(point.x, 0, far_corner().x), std::clamp(point.y, 0, far_corner().y)};
}

std::vector<Line> LevelDocument::lines() const {
    std::vector<Line> lines;
    for (const LevelItem& item : items) {
        for (std::size_t end = 1; item.kind == LevelItem::Kind::Polyline && end < item.points.size(); ++end) {
            if (item.points[end - 1] != item.points[end]) {
                lines.emplace_back(item.points[end - 1], item.points[end], item.bounce);
            }
        }
    }
    return lines;
}

std::vector<Object> LevelDocument::objects() const {
    std::vector<Object> objects;
    for (const LevelItem& item : items) {
        if (item.kind == LevelItem::Kind::Object &&
            item.points.size() >= type_of(item.params.kind).least_points) {
            objects.push_back(item.object());
        }
    }
    return objects;
}

void resize(LevelDocument& document, Margins margins) {
    const int width = document.grid.width + margins.left + margins.right;
    const int height = document.grid.height + margins.top + margins.bottom;
    if (std::min(width, height) < 1 || std::max(width, height) > max_map_side) {
        return;
    }
    Grid grid{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            grid.tiles.push_back(document.tile({x - margins.left, y - margins.top}));
        }
    }
    document.grid = std::move(grid);
    for (LevelItem& item : document.items) {
        for (Point& point : item.points) {
            point = document.clamped(
                {point.x + margins.left * whole_px(tile_size), point.y + margins.top * whole_px(tile_size)});
        }
    }
}

void flood(LevelDocument& document, TilePos from, Tile tile) {
    const Tile old = document.tile(from);
    for (std::vector open{from}; old != tile && !open.empty();) {
        const TilePos at = open.back();
        open.pop_back();
        if (document.contains(at) && document.tile(at) == old) {
            document.set(at, tile);
            open.insert(open.end(), {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
        }
    }
}

void tidy(LevelDocument& document) {
    for (LevelItem& item : document.items) {
        if (item.kind == LevelItem::Kind::Polyline) {
            item.points.erase(std::unique(item.points.begin(), item.points.end()), item.points.end());
        }
    }
    std::erase_if(document.items, [](const LevelItem& item) {
        return (item.kind == LevelItem::Kind::Polyline && item.points.size() < 2) ||
               (item.kind == LevelItem::Kind::Object &&
                item.points.size() < type_of(item.params.kind).least_points);
    });
}

std::optional<std::string> find_violation(const LevelDocument& document) {
    if (document.lines().size() > max_lines) {
        return "the limit is " + std::to_string(max_lines) + " line segments";
    }
    const std::vector<Object> objects = document.objects();
    for (const Object& object : objects) {
        if (const std::size_t most = type_of(object.kind).most_points; object.points.size() > most) {
            return "the limit is " + std::to_string(most) + " points in one object";
        }
        if (auto fault = find_fault(object)) {
            return fault;
        }
    }
    auto excess = exceeded_object_limit(objects, document.grid.width, document.grid.height);
    return excess ? excess : exceeded_tile_limit(document.grid);
}

TilePos Flip::of(TilePos at, const LevelDocument& document) const {
    return {across ? document.grid.width - 1 - at.x : at.x, down ? document.grid.height - 1 - at.y : at.y};
}

Point Flip::of(Point point, const LevelDocument& document) const {
    return {across ? document.far_corner().x - point.x : point.x,
            down ? document.far_corner().y - point.y : point.y};
}

LevelItem Flip::of(LevelItem item, const LevelDocument& document) const {
    for (Point& point : item.points) {
        point = of(point, document);
    }
    if (across != down && item.params.kind == ObjectKind::Spinner) {
        item.params.reverse = 1 - item.params.reverse;
    } else if (across != down && item.params.kind == ObjectKind::Gate) {
        std::ranges::reverse(item.points);
    }
    return item;
}

Tile Flip::of(Tile tile) const {
    const auto swap_if = [&](bool condition, Tile one, Tile other) {
        if (condition && (tile == one || tile == other)) {
            tile = tile == one ? other : one;
        }
    };
    swap_if(across, Tile::ArrowLeft, Tile::ArrowRight);
    swap_if(down, Tile::ArrowUp, Tile::ArrowDown);
    swap_if(swaps_teams, Tile::OrangeStart, Tile::BlueStart);
    swap_if(swaps_teams, Tile::OrangeGoal, Tile::BlueGoal);
    return tile;
}

} // namespace marble::client
