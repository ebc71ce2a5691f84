#include "client/draft/draft.h"

#include "common/level/parse.h"

#include <algorithm>

namespace marble {

void Draft::set(TilePos at, Tile tile) {
    if (contains(at)) {
        grid.tiles[index(at)] = tile;
    }
}

Point Draft::clamped(Point point) const {
    return {std::clamp(point.x, 0, far_corner().x), std::clamp(point.y, 0, far_corner().y)};
}

std::vector<Line> Draft::lines() const {
    std::vector<Line> lines;
    for (const Piece& piece : pieces) {
        for (std::size_t end = 1; end < piece.points.size(); ++end) {
            if (piece.points[end - 1] != piece.points[end]) {
                lines.emplace_back(piece.points[end - 1], piece.points[end], piece.bounce);
            }
        }
    }
    return lines;
}

void resize(Draft& draft, Margins margins) {
    const int width = draft.grid.width + margins.left + margins.right;
    const int height = draft.grid.height + margins.top + margins.bottom;
    if (std::min(width, height) < 1 || std::max(width, height) > max_map_side) {
        return;
    }
    Grid grid{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            grid.tiles.push_back(draft.tile({x - margins.left, y - margins.top}));
        }
    }
    draft.grid = std::move(grid);
    for (Piece& piece : draft.pieces) {
        for (Point& point : piece.points) {
            point = draft.clamped(
                {point.x + margins.left * whole_px(tile_size), point.y + margins.top * whole_px(tile_size)});
        }
    }
}

void flood(Draft& draft, TilePos from, Tile tile) {
    const Tile old = draft.tile(from);
    for (std::vector open{from}; old != tile && !open.empty();) {
        const TilePos at = open.back();
        open.pop_back();
        if (draft.contains(at) && draft.tile(at) == old) {
            draft.set(at, tile);
            open.insert(open.end(), {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
        }
    }
}

void tidy(Draft& draft) {
    for (Piece& piece : draft.pieces) {
        piece.points.erase(std::unique(piece.points.begin(), piece.points.end()), piece.points.end());
    }
    std::erase_if(draft.pieces, [](const Piece& piece) {
        return piece.kind == Piece::Kind::Polyline && piece.points.size() < 2;
    });
}

std::optional<std::string> exceeded_limit(const Draft& draft) {
    if (draft.lines().size() > max_lines) {
        return "the limit is " + std::to_string(max_lines) + " line segments";
    }
    return exceeded_tile_limit(draft.grid);
}

TilePos Flip::of(TilePos at, const Draft& draft) const {
    return {across ? draft.grid.width - 1 - at.x : at.x, down ? draft.grid.height - 1 - at.y : at.y};
}

Point Flip::of(Point point, const Draft& draft) const {
    return {across ? draft.far_corner().x - point.x : point.x,
            down ? draft.far_corner().y - point.y : point.y};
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

} // namespace marble
