#include "common/sim/depenetrate.h"

#include "common/sim/wall_mask.h"

#include <algorithm>

namespace marble::inline sim {
namespace {

/// More than sweeping ever leaves, so a marble at rest against a wall is left alone.
constexpr Fixed allowed_overlap = 0.02_px;

bool is_solid(const Map& map, TilePos tile) {
    return info(map.tile(tile)).ground == Ground::Solid;
}

/// Returns the nearest point of an open neighbour, for a centre that is on or in a wall tile.
std::optional<Vec> leave_wall_tile(const Map& map, Vec position) {
    const TilePos tile = tile_under(position);
    std::optional<Vec> nearest;
    for (int y = tile.y - 1; y <= tile.y + 1; ++y) {
        for (int x = tile.x - 1; x <= tile.x + 1; ++x) {
            const Vec low = top_left({x, y});
            const Vec high = top_left({x + 1, y + 1}) - as_vec({1, 1});
            const Vec point{std::clamp(position.x, low.x, high.x), std::clamp(position.y, low.y, high.y)};
            if (!is_solid(map, {x, y}) &&
                (!nearest || squared(point - position) < squared(*nearest - position))) {
                nearest = point;
            }
        }
    }
    return nearest;
}

/// Returns the push that frees a marble from a point. `fallback` is the way out for a centre that is exactly
/// on it.
Vec push_from_point(Vec position, Vec point, Fixed radius, Direction fallback) {
    const Vec offset = position - point;
    if (squared(offset) >= squared(radius - allowed_overlap)) {
        return position;
    }
    return point + with_length(offset == Vec{} ? as_vec(fallback) : offset, radius);
}

/// Edges go first, and the corners see the marble where the edges left it.
Vec push_from_wall_tiles(const Map& map, Fixed radius, Vec position) {
    const TilePos tile = tile_under(position);
    const unsigned mask = map.cell(tile).walls;
    Vec local = position - top_left(tile);
    for (const TileEdge& edge : tile_edges) {
        const Fixed depth = radius - edge.distance(local);
        if ((mask & edge.bit) != 0 && depth > allowed_overlap) {
            local += as_vec(edge.normal) * depth.units;
        }
    }
    for (const TileCorner& corner : tile_corners) {
        if (corner.sticks_out(mask)) {
            local = push_from_point(local, corner.point, radius, corner.diagonal);
        }
    }
    return top_left(tile) + local;
}

Vec push_from_line(const Line& line, Fixed radius, Vec position) {
    const Fixed along = line.along(position);
    if (along <= Fixed{} || along >= line.length()) {
        return push_from_point(position, along <= Fixed{} ? line.from() : line.to(), radius, line.normal());
    }
    const Fixed across = line.across(position);
    const Fixed depth = radius - abs(across);
    if (depth <= allowed_overlap) {
        return position;
    }
    return position + with_length(as_vec(line.normal()), across < Fixed{} ? -depth : depth);
}

} // namespace

std::optional<Vec> depenetrate(const Map& map, Fixed radius, Vec position, int max_rounds) {
    for (int round = 0; round < max_rounds; ++round) {
        // Opposite pushes can cancel, so the test is whether any happened, not whether the marble moved.
        bool pushed = false;
        const auto push_to = [&](Vec place) {
            pushed = pushed || place != position;
            position = place;
        };
        if (is_solid(map, tile_under(position))) {
            const auto outside = leave_wall_tile(map, position);
            if (!outside) {
                return std::nullopt;
            }
            push_to(*outside);
        }
        push_to(push_from_wall_tiles(map, radius, position));
        for (const std::uint16_t line : map.lines_near(map.cell(tile_under(position)))) {
            push_to(push_from_line(map.lines()[line], radius, position));
        }
        for_bumpers_near(map, tile_under(position), [&](Vec middle) {
            push_to(push_from_point(position, middle, radius + bumper_radius, {4, 3}));
        });
        if (!pushed) {
            return position;
        }
    }
    return std::nullopt;
}

} // namespace marble::inline sim
