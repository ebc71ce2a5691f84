#include "common/level/object_types.h"

#include "common/level/in_px.h"
#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/floor_shapes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace marble::inline level {
namespace {

using Type = ObjectParam::Type;

/// Bots and the ranking keep a distance field for each gate and each channel, which this bounds.
constexpr int max_tiles_with_objects = 32'768;
constexpr std::size_t max_outline_points = 128;
constexpr int longest_time = 6000;

constexpr ObjectParam radius_param(int usual, int high) {
    return {"radius", &Object::radius, Type::Number, 16, high, usual, "Radius", 8};
}
constexpr ObjectParam width_param(int usual) {
    return {"width", &Object::width, Type::Number, 16, 2048, usual, "Width", 8};
}
constexpr ObjectParam duration_param(std::string_view label, int usual, int high = longest_time) {
    return {"seconds", &Object::duration, Type::Seconds, 20, high, usual, label, 10};
}
constexpr ObjectParam pause_param(std::string_view label, int usual) {
    return {"pause", &Object::pause, Type::Seconds, 0, longest_time, usual, label, 10};
}
constexpr ObjectParam strength_param(int low, int usual) {
    return {"strength", &Object::strength, Type::Number, low, 300, usual, "Strength, % of a marble's", 5};
}
constexpr ObjectParam channel_param(int low) {
    return {"channel", &Object::channel, Type::Number, low, max_channels, low, "Channel"};
}
constexpr ObjectParam reverse_param(std::string_view label) {
    return {"reverse", &Object::reverse, Type::Flag, 0, 1, 0, label};
}
constexpr ObjectParam height_param{"height", &Object::height, Type::Number, 16, 2048, 96, "Height", 8};
constexpr ObjectParam phase_param{"phase", &Object::phase, Type::Number, 0, 99, 0, "Head start, % of a cycle",
                                  5};
constexpr ObjectParam ground_param{"ground", &Object::ground, Type::Ground, 0, paint_tiles.size() - 1,
                                   0,        "Ground"};

// People store hashes, which cover the parameters in this order. A new one must stay out of the hash while it
// has its usual value.
constexpr std::array disc_params{radius_param(96, 2048), ground_param};
constexpr std::array path_params{width_param(96), ground_param};
constexpr std::array polygon_params{ground_param};
constexpr std::array spinner_params{
    radius_param(80, 1024), ObjectParam{"arms", &Object::arms, Type::Number, 1, 4, 2, "Arms"},
    duration_param("Seconds a turn", 400), phase_param, reverse_param("Anticlockwise")};
constexpr std::array slider_params{duration_param("Seconds a stroke", 100),
                                   pause_param("Pause at each end", 50), phase_param};
constexpr std::array door_params{channel_param(1), reverse_param("The switch closes it")};
constexpr std::array switch_params{channel_param(1), duration_param("Seconds that it stays on", 500)};
constexpr std::array platform_params{width_param(96), height_param, duration_param("Seconds a trip", 200),
                                     pause_param("Pause at each end", 100), phase_param};
constexpr std::array trapdoor_params{
    width_param(96), height_param,     duration_param("Seconds open", 150),  pause_param("Seconds shut", 300),
    phase_param,     channel_param(0), reverse_param("The switch closes it")};
constexpr std::array ramp_params{width_param(64), duration_param("Seconds in the air", 50, 200)};
constexpr std::array teleporter_params{
    ObjectParam{"one_way", &Object::one_way, Type::Flag, 0, 1, 0, "One way"}};
constexpr std::array fan_params{width_param(96), strength_param(5, 70), duration_param("Seconds on", 200),
                                pause_param("Seconds off", 0), phase_param};
constexpr std::array magnet_params{radius_param(128, 2048), strength_param(-300, 60),
                                   duration_param("Seconds on", 200), pause_param("Seconds off", 0),
                                   phase_param};
constexpr std::array slope_params{width_param(96), strength_param(5, 40)};
constexpr std::array bowl_params{radius_param(128, 2048), strength_param(-300, 60)};

constexpr std::array object_table{
    ObjectType{ObjectKind::Disc, "disc", "round floor, or a round hole", 1, 1, "its centre", disc_params},
    ObjectType{ObjectKind::Path, "path", "a road of floor", 2, max_outline_points,
               "the points along its middle", path_params},
    ObjectType{ObjectKind::Polygon, "polygon", "floor with slanted edges", 3, max_outline_points,
               "its corners", polygon_params},
    ObjectType{ObjectKind::Spinner, "spinner", "bars that turn", 1, 1, "its hub", spinner_params},
    ObjectType{ObjectKind::Slider, "slider", "a bar that shoves", 3, 3,
               "its two ends, and where the first slides to", slider_params},
    ObjectType{ObjectKind::Hurdle, "hurdle", "a low wall, to jump over", 2, 2, "its two ends", {}},
    ObjectType{ObjectKind::Door, "door", "opens by a switch", 2, 2, "its two posts", door_params},
    ObjectType{ObjectKind::Switch, "switch", "works doors and trapdoors", 1, 1, "its centre", switch_params},
    ObjectType{ObjectKind::Platform, "platform", "carries marbles over a drop", 2, 2,
               "its centre at each end of its trip", platform_params},
    ObjectType{ObjectKind::Trapdoor, "trapdoor", "floor that opens", 1, 1, "its centre", trapdoor_params},
    ObjectType{ObjectKind::Ramp, "ramp", "throws marbles into the air", 2, 2,
               "the middle of its lip, and where marbles land", ramp_params},
    ObjectType{ObjectKind::Teleporter, "teleporter", "a pair of pads", 2, 2, "the centres of its two pads",
               teleporter_params},
    ObjectType{ObjectKind::Fan, "fan", "blows marbles along", 2, 2,
               "where it stands, and where its wind ends", fan_params},
    ObjectType{ObjectKind::Magnet, "magnet", "pulls or repels", 1, 1, "its centre", magnet_params},
    ObjectType{ObjectKind::Slope, "slope", "runs downhill", 2, 2, "its top and its bottom", slope_params},
    ObjectType{ObjectKind::Bowl, "bowl", "a hollow, or a dome", 1, 1, "its centre", bowl_params},
    ObjectType{ObjectKind::Gate,
               "gate",
               "a checkpoint of a race, in order",
               2,
               2,
               "its post on a racer's left, and that on the right",
               {}},
};
static_assert(object_table.size() == static_cast<std::size_t>(ObjectKind::Gate) + 1);

/// Returns the object's greatest speed, and the limit of that.
std::pair<Fixed, Fixed> speed_and_limit(const Object& object) {
    switch (object.kind) {
    case ObjectKind::Platform:
        return {peak_speed(object), max_platform_speed};
    case ObjectKind::Ramp:
        return {length(stroke_of(object)) / object.duration, Tuning{}.top_speed};
    default:
        return {top_bar_speed(object), max_bar_speed};
    }
}

/// Returns how many edges lie over the tiles, all told, when each goes by its bounding box. The time that a
/// level takes to load grows with it.
std::int64_t shape_cost(std::span<const Object> objects) {
    const auto tiles_under = [](std::span<const Point> points, int width) {
        const auto side = [&](int Point::* axis) {
            const auto [low, high] = std::ranges::minmax(points, {}, axis);
            return std::int64_t{high.*axis - low.*axis + width} / whole_px(tile_size) + 1;
        };
        return side(&Point::x) * side(&Point::y);
    };
    std::int64_t cost = 0;
    for (const Object& object : objects) {
        if (object.kind == ObjectKind::Polygon) {
            cost += std::ssize(object.points) * tiles_under(object.points, 0);
        } else if (object.kind == ObjectKind::Disc) {
            cost += tiles_under(object.points, 2 * object.radius);
        }
        for (std::size_t leg = 1; object.kind == ObjectKind::Path && leg < object.points.size(); ++leg) {
            cost += tiles_under(std::span{object.points}.subspan(leg - 1, 2), object.width);
        }
    }
    return cost;
}

constexpr std::int64_t max_shape_cost = 1'000'000;

} // namespace

std::span<const ObjectType> object_types() {
    return object_table;
}

const ObjectType& type_of(ObjectKind kind) {
    return object_table[static_cast<std::size_t>(kind)];
}

std::span<const std::string_view> ground_names() {
    static constexpr auto names = [] {
        std::array<std::string_view, paint_tiles.size()> all;
        std::ranges::transform(paint_tiles, all.begin(), [](Tile tile) { return info(tile).name; });
        return all;
    }();
    return names;
}

Object make_object(ObjectKind kind, std::vector<Point> points) {
    Object object{kind, std::move(points)};
    for (const ObjectParam& param : type_of(kind).params) {
        object.*param.member = param.usual;
    }
    return object;
}

std::optional<std::string> find_fault(const Object& object) {
    const std::string_view name = type_of(object.kind).name;
    // A slider may slide along itself, by just its own length.
    const auto end = object.kind == ObjectKind::Slider ? object.points.end() - 1 : object.points.end();
    if (const auto twice = std::adjacent_find(object.points.begin(), end); twice != end) {
        return fmt::format("the {} has the point [{}, {}] twice in a row", name, twice->x, twice->y);
    }
    if (const auto [speed, limit] = speed_and_limit(object); speed > limit) {
        return fmt::format("the {} is too fast, at {:.0f} px a second; the limit is {:.0f}, so make it {}",
                           name, 100 * in_px(speed), 100 * in_px(limit),
                           object.kind == ObjectKind::Door ? "shorter" : "shorter or give it more seconds");
    }
    return std::nullopt;
}

std::optional<std::string> exceeded_object_limit(std::span<const Object> objects, int columns, int rows) {
    std::size_t points = 0;
    for (const Object& object : objects) {
        points += object.points.size();
    }
    if (objects.size() > max_objects) {
        return fmt::format("too many objects; the limit is {}", max_objects);
    }
    if (points > max_object_points) {
        return fmt::format("the objects have too many points; the limit is {} for all together",
                           max_object_points);
    }
    if (std::cmp_greater(std::ranges::count(objects, ObjectKind::Gate, &Object::kind), max_gates)) {
        return fmt::format("too many gates; the limit is {}", max_gates);
    }
    if (shape_cost(objects) > max_shape_cost) {
        return fmt::format("the floor shapes are too intricate: their edges times the tiles that each spans "
                           "come to {}, and the limit is {}",
                           shape_cost(objects), max_shape_cost);
    }
    if (!objects.empty() && columns * rows > max_tiles_with_objects) {
        return fmt::format("the map has {} tiles; the limit for one with objects is {}", columns * rows,
                           max_tiles_with_objects);
    }
    return std::nullopt;
}

} // namespace marble::inline level
