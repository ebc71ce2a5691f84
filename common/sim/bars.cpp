#include "common/sim/bars.h"

namespace marble::inline sim {
namespace {

// Bars are not swept: a marble is pushed out of them after each substep. These bounds keep its centre from
// ever reaching a bar's middle line, so it always comes out on the side on which it went in.
constexpr Fixed max_move_near_bars = 8_px;
constexpr Fixed max_bar_overlap = 12_px;
static_assert(max_marble_radius + bar_radius + max_move_near_bars < bar_margin);
static_assert(max_move_near_bars + max_bar_speed / substeps < max_bar_overlap &&
              max_bar_overlap < min_marble_radius + bar_radius);

/// An overlap of this much is rounding, and is left alone.
constexpr Fixed bar_slop = 0.02_px;
constexpr int exact_pushes = 3;
constexpr int max_pushes = 12;

Segment spinner_arm(const ObjectPart& arm, Substeps time) {
    const Object& spinner = *arm.object;
    const Substeps turn = Ticks{spinner.duration};
    const std::int64_t angle = time_in_cycle(spinner, turn, time).count() * unit_scale / turn.count() +
                               arm.number * unit_scale / spinner.arms;
    const Vec unit = unit_at(angle % unit_scale);
    return {arm.axis.from(), {unit.x, spinner.reverse != 0 ? -unit.y : unit.y}, px(spinner.radius)};
}

/// Returns the velocity of the point of the bar that is nearest to `point`, over the substep up to `time`.
Vec surface_velocity(const ObjectPart& bar, const World& world, Substeps time, Vec point) {
    const Segment now = bar_at(bar, world, time);
    const Segment before = bar_at(bar, world, time - Substeps{1});
    const Fixed along = now.nearest_along(point);
    return (now.at(along) - before.at(along + before.length() - now.length())) * substeps;
}

/// Bounces or slides the marble as a wall would, in the frame of the moving bar.
void answer_bar(World& world, Slot slot, const BarContact& contact, Substeps time, const Tuning& tuning,
                MoveHistory& history, Events& events) {
    Marble& marble = world.marbles[slot];
    const Direction normal = direction_of(contact.offset);
    const Vec relative = marble.velocity - surface_velocity(*contact.bar, world, time, marble.position);
    if (dot(relative, normal) >= 0) {
        return;
    }
    Vec change = projected(relative, normal);
    if (squared(change) >= squared(tuning.slide_speed)) {
        events.add({EventKind::WallBump, slot, marble.position, length(change)});
        change += change * tuning.wall_bounce;
    } else {
        history.slid_on = normal;
    }
    marble.velocity = limited(marble.velocity - change, max_speed);
}

} // namespace

Segment bar_at(const ObjectPart& bar, const World& world, Substeps time) {
    const Segment& axis = bar.axis;
    switch (bar.kind()) {
    case ObjectKind::Spinner:
        return spinner_arm(bar, time);
    case ObjectKind::Slider:
        return {axis.from() + shuttle_offset(*bar.object, time), axis.unit(), axis.length()};
    case ObjectKind::Door:
        return {axis.from(), axis.unit(),
                scaled(axis.length(), fixed_scale - openness(*bar.object, world, time).parts, fixed_scale)};
    default:
        return axis;
    }
}

Fixed top_bar_speed(const Object& object) {
    switch (object.kind) {
    case ObjectKind::Spinner:
        return scaled(px(object.radius), 710, std::int64_t{113} * object.duration); // 710 / 113 is two pi.
    case ObjectKind::Slider:
        return peak_speed(object);
    case ObjectKind::Door:
        return length(stroke_of(object)) / (2 * door_time.count());
    default:
        return {};
    }
}

std::optional<BarContact> touch_bars(const Map& map, const World& world, Substeps time, Vec centre,
                                     Fixed radius) {
    std::optional<BarContact> nearest;
    const Fixed reach = radius + bar_radius - bar_slop;
    map.objects().visit_near(ObjectLayer::Bars, centre, [&](const ObjectPart& bar) {
        if (bar.kind() == ObjectKind::Spinner &&
            squared(centre - bar.axis.from()) > squared(px(bar.object->radius) + reach)) {
            return;
        }
        const Segment line = bar_at(bar, world, time);
        if (!line.is_within(centre, reach)) {
            return;
        }
        const Vec offset = centre - line.at(line.nearest_along(centre));
        if (!nearest || squared(offset) < squared(nearest->offset)) {
            nearest = {&bar, offset != Vec{} ? offset : as_vec({4, 3})};
        }
    });
    return nearest;
}

Fixed room_among_bars(const Map& map, const World& world, Vec centre, Fixed radius) {
    // These are lower bounds of distances, which need no square root.
    const auto distance_from = [&](const Segment& line) {
        const Fixed along = line.along(centre);
        return std::max({-along, along - line.length(), abs(line.across(centre))});
    };
    Fixed least = bar_margin;
    map.objects().visit_near(ObjectLayer::Bars, centre, [&](const ObjectPart& bar) {
        const bool is_beyond =
            bar.kind() == ObjectKind::Spinner
                ? squared(centre - bar.axis.from()) > squared(px(bar.object->radius) + bar_margin)
                : bar.kind() != ObjectKind::Slider && distance_from(bar.axis) > bar_margin;
        if (!is_beyond) {
            least = std::min(least, distance_from(bar_at(bar, world, world.clock)) - bar.top_speed);
        }
    });
    return least - radius - bar_radius - 0.1_px;
}

bool move_among_bars(World& world, Slot slot, Vec move, Substeps time, const Map& map, const Tuning& tuning,
                     MoveHistory& history, Events& events) {
    Marble& marble = world.marbles[slot];
    const Vec start = marble.position;
    const auto touch = [&](Vec place) { return touch_bars(map, world, time, place, tuning.marble_radius); };
    move_and_slide(marble, slot, limited(move, max_move_near_bars), map, tuning, history, events);

    std::optional<BarContact> contact = touch(marble.position);
    for (int push = 0; contact && push < max_pushes; ++push) {
        const Fixed depth = tuning.marble_radius + bar_radius - length(contact->offset);
        if (push == exact_pushes && !touch(start)) {
            // It has rolled into a wedge, and stays where it was.
            marble.position = start;
            marble.velocity = {};
        } else if (depth > max_bar_overlap) {
            return false;
        } else {
            // Each push is swept, so that walls have the last word. In a wedge that closes, most of a push is
            // lost against the other side, and the later ones are longer to squeeze the marble out.
            answer_bar(world, slot, *contact, time, tuning, history, events);
            const Fixed distance = push < exact_pushes ? depth : std::min(depth * (1 << (push - 2)), 4_px);
            move_and_slide(marble, slot, with_length(contact->offset, distance), map, tuning, history,
                           events);
        }
        history.path.restart(start);
        history.path.add(marble.position);
        contact = touch(marble.position);
    }
    return !contact;
}

} // namespace marble::inline sim
