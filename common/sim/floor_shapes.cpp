#include "common/sim/floor_shapes.h"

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

} // namespace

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
