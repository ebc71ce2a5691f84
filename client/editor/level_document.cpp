#include "client/editor/level_document.h"

#include "common/level/parse.h"

#include <algorithm>

namespace marble::client {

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
    for (const LevelObject& object : objects) {
        for (std::size_t end = 1; end < object.points.size(); ++end) {
            if (object.points[end - 1] != object.points[end]) {
                lines.emplace_back(object.points[end - 1], object.points[end], object.bounce);
            }
        }
    }
    return lines;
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
    for (LevelObject& object : document.objects) {
        for (Point& point : object.points) {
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
    for (LevelObject& object : document.objects) {
        object.points.erase(std::unique(object.points.begin(), object.points.end()), object.points.end());
    }
    std::erase_if(document.objects, [](const LevelObject& object) {
        return object.kind == LevelObject::Kind::Polyline && object.points.size() < 2;
    });
}

std::optional<std::string> exceeded_limit(const LevelDocument& document) {
    if (document.lines().size() > max_lines) {
        return "the limit is " + std::to_string(max_lines) + " line segments";
    }
    return exceeded_tile_limit(document.grid);
}

TilePos Flip::of(TilePos at, const LevelDocument& document) const {
    return {across ? document.grid.width - 1 - at.x : at.x, down ? document.grid.height - 1 - at.y : at.y};
}

Point Flip::of(Point point, const LevelDocument& document) const {
    return {across ? document.far_corner().x - point.x : point.x,
            down ? document.far_corner().y - point.y : point.y};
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
