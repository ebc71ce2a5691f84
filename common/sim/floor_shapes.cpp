#include "common/sim/floor_shapes.h"

#include <cstdlib>

namespace marble::inline sim {
namespace {

/// Uses the even-odd rule: a ray from a point inside crosses the outline an odd number of times.
bool is_in_polygon(std::span<const Point> corners, Vec point) {
    bool inside = false;
    Vec from = to_vec(corners.back());
    for (const Point corner : corners) {
        const Vec to = to_vec(corner);
        if ((from.y > point.y) != (to.y > point.y) &&
            (cross(to - from, point - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

bool outline_meets_tile(std::span<const Point> corners, TilePos tile) {
    const Vec middle = centre(tile);
    const Fixed reach = tile_size / 2 + 1_px;
    Vec from = to_vec(corners.back());
    for (const Point corner : corners) {
        // The separating axis test, with the two axes of the tile and the edge's normal.
        const Vec edge = to_vec(corner) - from;
        const Vec offset = middle - (from + edge / 2);
        if (abs(offset.x) <= reach + abs(edge.x) / 2 && abs(offset.y) <= reach + abs(edge.y) / 2 &&
            std::abs(cross(edge, offset)) <= std::int64_t{reach.units} * (abs(edge.x) + abs(edge.y)).units) {
            return true;
        }
        from = to_vec(corner);
    }
    return false;
}

TilePaint::Cover cover_of(const ObjectPart& part, TilePos tile) {
    using Cover = TilePaint::Cover;
    const Object& shape = *part.object;
    if (shape.kind == ObjectKind::Polygon) {
        if (outline_meets_tile(shape.points, tile)) {
            return Cover::Partial;
        }
        return is_in_polygon(shape.points, centre(tile)) ? Cover::Whole : Cover::None;
    }
    constexpr Fixed half_diagonal = 23_px;
    const Fixed reach = px(shape.radius) + px(shape.width) / 2;
    if (reach > half_diagonal && part.axis.is_within(centre(tile), reach - half_diagonal)) {
        return Cover::Whole;
    }
    return part.axis.is_within(centre(tile), reach + half_diagonal) ? Cover::Partial : Cover::None;
}

} // namespace

TilePaint paint_of_tile(const ObjectSet& objects, TilePos tile) {
    TilePaint paint;
    objects.visit_near(ObjectLayer::Shapes, centre(tile), [&](const ObjectPart& part) {
        const TilePaint::Cover cover = cover_of(part, tile);
        const Tile ground = paint_tiles[static_cast<std::size_t>(part.object->ground)];
        const bool changes_nothing = paint.cover == TilePaint::Cover::Whole && paint.ground == ground;
        if (cover != TilePaint::Cover::None && !changes_nothing) {
            paint = {cover, ground};
        }
    });
    return paint;
}

std::optional<Tile> paint_at(const ObjectSet& objects, Vec point) {
    std::optional<Tile> paint;
    objects.visit_near(ObjectLayer::Shapes, point, [&](const ObjectPart& part) {
        const Object& shape = *part.object;
        if (shape.kind == ObjectKind::Polygon
                ? is_in_polygon(shape.points, point)
                : part.axis.is_within(point, px(shape.radius) + px(shape.width) / 2)) {
            paint = paint_tiles[static_cast<std::size_t>(shape.ground)];
        }
    });
    return paint;
}

} // namespace marble::inline sim
