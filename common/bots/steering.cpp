#include "common/bots/steering.h"

#include "common/rules/abilities.h"
#include "common/sim/fields.h"
#include "common/sim/step.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline bots {
namespace {

constexpr Fixed safety_margin = 10_px;
constexpr Fixed corner_speed = 1.3_px;
constexpr Fixed furthest_look = 400_px;
constexpr Fixed dash_gain = dash_thrust * dash_time.count();

/// Returns the speed from which `braking` brings a marble down to `end_speed` within `room`.
Fixed speed_to_brake_from(Fixed end_speed, Fixed room, Fixed braking) {
    const std::int64_t shed = 2 * std::int64_t{std::max(room, Fixed{}).units} * braking.units;
    return {static_cast<std::int32_t>(square_root(squared(end_speed) + shed))};
}

/// Returns the deceleration to plan with. Some of the thrust is kept in hand for steering and for arrows.
Fixed usual_braking(const BotContext& context) {
    return context.skill.skill == Skill::Hard ? context.setup.tuning.thrust * 2 / 3
                                              : context.setup.tuning.thrust / 2;
}

/// Returns the furthest of the near waypoints that can be rolled to in a straight line.
Vec choose_aim(Waypoints waypoints, const BotContext& context) {
    constexpr std::size_t furthest = 5;
    const Terrain terrain = context.terrain();
    for (std::size_t i = std::min(furthest, waypoints.size() - 1); i > 1; --i) {
        if (terrain.can_roll(context.position(), waypoints[i], safety_margin)) {
            return waypoints[i];
        }
    }
    const bool entry_is_near = squared(waypoints[0] - context.position()) < squared(8_px);
    const bool skip_entry =
        waypoints.size() > 1 && (entry_is_near || terrain.can_roll(context.position(), waypoints[1], 2_px));
    return waypoints[skip_entry ? 1 : 0];
}

/// Returns the nearest gem or power-up that lies about on the way to `aim`.
std::optional<Vec> pickup_on_the_way(const BotContext& context, Vec aim) {
    constexpr int tiles_around = 3;
    const Vec position = context.position();
    const Vec heading = with_length(aim - position, 1_px);
    const TilePos here = tile_under(position);
    // The faster it goes, the less it swerves.
    const int narrowness = 2 + whole_px(length(context.marble().velocity)) * 2 / 3;
    std::optional<Vec> nearest;
    for (int y = here.y - tiles_around; y <= here.y + tiles_around; ++y) {
        for (int x = here.x - tiles_around; x <= here.x + tiles_around; ++x) {
            const Vec way = centre({x, y}) - position;
            if (info(context.round.world.tile(context.setup.map().cell({x, y}))).prize == Prize::Pickup &&
                dot(way, heading) > narrowness * std::abs(cross(way, heading)) &&
                (!nearest || squared(way) < squared(*nearest - position)) &&
                context.terrain().can_roll(position, centre({x, y}), safety_margin)) {
                nearest = centre({x, y});
            }
        }
    }
    return nearest;
}

/// Returns the speed from which the marble can still brake in time for each bend and each gap ahead.
Fixed safe_speed(Waypoints waypoints, const BotContext& context, Vec aim, Fixed top) {
    constexpr std::size_t bend_length = 4;
    const Terrain terrain = context.terrain();
    const Vec heading = with_length(aim - context.position(), 1_px);
    const bool must_flee = terrain.is_drop(context.position());
    Fixed speed = top;
    for (std::size_t i = 0; i < waypoints.size(); ++i) {
        const Fixed room = length(waypoints[i] - context.position());
        if (!must_flee && terrain.is_drop(waypoints[i])) {
            return std::min(speed, speed_to_brake_from({}, room - 24_px, usual_braking(context)));
        }
        if (i + bend_length < waypoints.size()) {
            const Vec onwards = with_length(waypoints[i + bend_length] - waypoints[i], 1_px);
            const std::int64_t cosine = std::max<std::int64_t>(dot(heading, onwards) / fixed_scale, 0);
            const std::int64_t straightness = cosine * cosine / fixed_scale * cosine / fixed_scale;
            const bool perilous = terrain.near_drop(waypoints[i], 30_px);
            const Fixed slowest = perilous ? corner_speed : corner_speed * 2;
            const Fixed fastest = perilous && straightness < fixed_scale * 9 / 10 ? std::min(top, 4_px) : top;
            const Fixed at_bend = slowest + scaled(fastest - slowest, straightness, fixed_scale);
            speed = std::min(speed, speed_to_brake_from(at_bend, room, usual_braking(context)));
        }
    }
    return speed;
}

/// Returns true if the marble goes about along `way`, and after a dash would still be no faster than `limit`.
bool can_dash(const BotContext& context, Vec way, Fixed limit) {
    const Vec velocity = context.marble().velocity;
    const Vec sideways = velocity - projected(velocity, direction_of(with_length(way, 1_px)));
    return squared(sideways) < squared(0.6_px) && length(velocity) + dash_gain <= limit;
}

/// A dash goes where the stick points, so the stick must not start to brake in the middle of one.
Input drive(Vec way, Fixed speed, bool dash, const BotContext& context) {
    Input input = dash || is_dashing(context.round, context.slot)
                      ? full_tilt(way)
                      : input_for(with_length(way, speed), context);
    input.button = dash;
    return input;
}

} // namespace

Input full_tilt(Vec way) {
    const Vec stick = with_length(way, Fixed{Input::full});
    return steering(stick.x.units, stick.y.units);
}

Input follow(Waypoints waypoints, const BotContext& context, Fixed end_speed) {
    Vec aim = choose_aim(waypoints, context);
    aim = pickup_on_the_way(context, aim).value_or(aim);
    const Vec way = aim - context.position();
    const Fixed limit = std::min(safe_speed(waypoints, context, aim, context.cruising_speed + 1_px),
                                 speed_to_brake_from(end_speed, length(waypoints.back() - context.position()),
                                                     usual_braking(context)));
    const bool dash =
        dash_ready_in(context.round, context.slot) == Ticks{} && can_dash(context, way, limit) &&
        context.terrain().can_roll(context.position(), context.position() + with_length(way, 160_px),
                                   safety_margin);
    return drive(way, std::min(limit, context.cruising_speed), dash, context);
}

Input approach(const MoveTarget& move_target, const BotContext& context) {
    const Vec way = move_target.target - context.position();
    const Fixed distance = length(way);
    const Fixed braking = usual_braking(context);
    const Fixed room = context.terrain().room_ahead(context.position(), way, furthest_look);
    Fixed limit =
        room < furthest_look ? speed_to_brake_from({}, room - safety_margin * 2, braking) : max_top_speed;
    bool dash = false;
    if (move_target.arrival == MoveTarget::ArrivalMode::Stop) {
        limit = std::min({limit, speed_to_brake_from({}, distance, braking), distance / 8});
        dash = can_dash(context, way, limit);
    } else if (move_target.arrival == MoveTarget::ArrivalMode::Pass) {
        limit = std::min(limit, speed_to_brake_from(corner_speed * 2, distance, braking));
        dash = can_dash(context, way, limit);
    } else {
        // What it hits takes most of its speed away.
        dash = distance < 96_px && can_dash(context, way, limit + dash_gain);
    }
    dash = dash && dash_ready_in(context.round, context.slot) == Ticks{};
    return drive(way, std::min(limit, context.cruising_speed), dash, context);
}

Input input_for(Vec wanted, const BotContext& context) {
    const Tuning& tuning = context.setup.tuning;
    const Marble& marble = context.marble();
    const Tile tile = marble.grip ? Tile::Floor : context.setup.map().surface(marble.position);
    const Vec push = arrow_push(tile, tuning) + field_push(context.setup.map().objects(), marble.position,
                                                           false, context.round.world.clock);
    const Vec friction = marble.velocity - marble.velocity * speed_kept(tile, tuning);
    const Vec error = wanted - marble.velocity;
    const int ticks = std::max(context.interval.count(), 6) * (marble.grip ? 2 : 1);
    // Drifting sideways is what makes a marble fall, so that counts for more than being slow.
    const Vec too_slow = dot(error, wanted) > 0 ? projected(error, direction_of(wanted)) : Vec{};
    const Vec correction = (error - too_slow) / ticks + limited(too_slow / ticks, tuning.thrust);
    const Vec thrust = limited(correction + friction - push, tuning.thrust);
    const Vec stick = scaled(thrust, Input::full, std::max(tuning.thrust.units, 1));
    return steering(stick.x.units, stick.y.units);
}

std::optional<Input> emergency_stop(const BotContext& context) {
    const Vec velocity = context.marble().velocity;
    const Fixed speed = length(velocity);
    const Fixed thrust = std::max(context.setup.tuning.thrust, Fixed{1});
    const Fixed to_stop = std::min(scaled(speed, speed.units, 2 * std::int64_t{thrust.units}), furthest_look);
    const Fixed needed = to_stop + speed * context.interval.count() + safety_margin;
    const Fixed room = context.terrain().room_ahead(context.position(), velocity, needed);
    if (room >= needed || speed < 0.3_px || context.terrain().is_drop(context.position())) {
        return std::nullopt;
    }
    Input input = full_tilt(-velocity);
    input.button = room < to_stop;
    return input;
}

} // namespace marble::inline bots
