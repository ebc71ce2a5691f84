#include "common/sim/object_set.h"

#include "common/sim/bars.h"
#include "common/sim/pads.h"

#include <utility>

namespace marble::inline sim {
namespace {

struct Box {
    Vec low;
    Vec high;
};

Box box_around(std::span<const Vec> points, Fixed margin) {
    Box box{points.front(), points.front()};
    for (const Vec point : points) {
        box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
        box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
    }
    return {box.low - Vec{margin, margin}, box.high + Vec{margin, margin}};
}

/// Returns a box around every place from which the part can act on a marble within a tick.
Box bounds_of(const ObjectPart& part) {
    const Object& object = *part.object;
    const Fixed extent = px(object.radius) + px(std::max(object.width, object.height)) / 2;
    std::vector<Vec> points{part.axis.from(), part.axis.to()};
    switch (object.kind) {
    case ObjectKind::Polygon:
        std::ranges::transform(object.points, std::back_inserter(points), to_vec);
        return box_around(points, {});
    case ObjectKind::Slider:
        points.insert(points.end(), {points[0] + stroke_of(object), points[1] + stroke_of(object)});
        return box_around(points, bar_margin);
    case ObjectKind::Spinner:
    case ObjectKind::Hurdle:
    case ObjectKind::Door:
        return box_around(points, extent + bar_margin);
    case ObjectKind::Ramp:
    case ObjectKind::Teleporter:
    case ObjectKind::Switch:
        return box_around(std::span{points}.first(1), extent + pad_radius + pad_margin);
    default:
        return box_around(points, extent);
    }
}

} // namespace

ObjectSet::ObjectSet(int width, int height, std::vector<Object> objects)
    : width_(width), height_(height), objects_(std::move(objects)) {
    for (const Object& object : objects_) {
        add_parts(object);
    }
    for (Index& layer : indexes_) {
        fill(layer);
    }
}

bool ObjectSet::has_motion() const {
    return !parts(ObjectLayer::Decks).empty() ||
           std::ranges::any_of(parts(ObjectLayer::Bars),
                               [](const ObjectPart& bar) { return bar.kind() != ObjectKind::Hurdle; });
}

std::uint8_t ObjectSet::layers_at(TilePos tile) const {
    unsigned layers = 0;
    for (std::size_t number = 0; number < layer_count; ++number) {
        const auto layer = static_cast<ObjectLayer>(number);
        visit_near(layer, centre(tile), [&](const ObjectPart& /*part*/) { layers |= bit_of(layer); });
    }
    return static_cast<std::uint8_t>(layers);
}

void ObjectSet::add_parts(const Object& object) {
    const std::vector<Point>& points = object.points;
    const Segment axis{points[0], points[std::min<std::size_t>(points.size() - 1, 1)]};
    int number = 0;
    const auto add = [&](ObjectLayer layer, const Segment& segment) {
        indexes_[static_cast<std::size_t>(layer)].parts.push_back(
            {&object, segment, number++, top_bar_speed(object)});
    };
    switch (object.kind) {
    case ObjectKind::Disc:
    case ObjectKind::Polygon:
        add(ObjectLayer::Shapes, axis);
        break;
    case ObjectKind::Path:
        for (std::size_t leg = 1; leg < points.size(); ++leg) {
            add(ObjectLayer::Shapes, {points[leg - 1], points[leg]});
        }
        break;
    case ObjectKind::Spinner:
        while (number < object.arms) {
            add(ObjectLayer::Bars, axis);
        }
        break;
    case ObjectKind::Slider:
    case ObjectKind::Hurdle:
        add(ObjectLayer::Bars, axis);
        break;
    case ObjectKind::Door:
        add(ObjectLayer::Bars, {axis.from(), axis.unit(), axis.length() / 2});
        add(ObjectLayer::Bars, {axis.to(), -axis.unit(), axis.length() / 2});
        break;
    case ObjectKind::Platform:
    case ObjectKind::Trapdoor:
        add(ObjectLayer::Decks, axis);
        break;
    case ObjectKind::Teleporter:
        add(ObjectLayer::Pads, axis);
        if (object.one_way == 0) {
            add(ObjectLayer::Pads, {points[1], points[0]});
        }
        break;
    case ObjectKind::Ramp:
    case ObjectKind::Switch:
        add(ObjectLayer::Pads, axis);
        break;
    case ObjectKind::Fan:
    case ObjectKind::Magnet:
    case ObjectKind::Slope:
    case ObjectKind::Bowl:
        add(ObjectLayer::Fields, axis);
        break;
    case ObjectKind::Gate:
        gates_.push_back(axis);
        break;
    }
}

void ObjectSet::fill(Index& index) const {
    index.words = (index.parts.size() + 63) / 64;
    index.columns.resize(index.words * (strip(width_, width_) + 1));
    index.rows.resize(index.words * (strip(height_, height_) + 1));
    for (std::size_t number = 0; number < index.parts.size(); ++number) {
        const auto mark = [&](std::vector<std::uint64_t>& strips, Fixed low, Fixed high, int size) {
            for (std::size_t at = strip(tile_index(low), size); at <= strip(tile_index(high), size); ++at) {
                strips[at * index.words + number / 64] |= std::uint64_t{1} << (number % 64);
            }
        };
        const Box box = bounds_of(index.parts[number]);
        mark(index.columns, box.low.x, box.high.x, width_);
        mark(index.rows, box.low.y, box.high.y, height_);
    }
}

} // namespace marble::inline sim
