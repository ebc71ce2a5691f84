#include "common/bots/bot.h"

#include "common/bots/terrain.h"
#include "common/sim/step.h"

#include <algorithm>
#include <array>

namespace marble {
namespace {

constexpr Ticks patience = std::chrono::seconds{3};
constexpr Ticks wriggle_time{25};

constexpr Fixed safety_margin = 10_px;
constexpr Fixed corner_speed = 1.3_px;

/// The next stretch of the route.
struct Stretch {
    std::array<Vec, 24> points;
    std::size_t size = 0;
};

Stretch stretch_from(const Route& route, Route::Node entry) {
    Stretch stretch;
    for (std::optional node = entry; node && stretch.size < stretch.points.size(); node = route.next(*node)) {
        stretch.points[stretch.size++] = route.position(*node);
    }
    return stretch;
}

/// The furthest point of the near route that can be rolled to in a straight line.
Vec choose_aim(const Stretch& stretch, const Setup& setup, Vec position) {
    constexpr std::size_t furthest = 5;
    for (std::size_t i = std::min(furthest, stretch.size - 1); i > 1; --i) {
        if (can_roll(setup.map(), setup.tuning, position, stretch.points[i], safety_margin)) {
            return stretch.points[i];
        }
    }
    const bool entry_is_near = squared(stretch.points[0] - position) < squared(8_px);
    const bool skip_entry =
        stretch.size > 1 &&
        (entry_is_near || can_roll(setup.map(), setup.tuning, position, stretch.points[1], 2_px));
    return stretch.points[skip_entry ? 1 : 0];
}

/// The nearest gem that lies about on the way to `aim`.
std::optional<Vec> gem_on_the_way(const World& world, const Setup& setup, Vec position, Vec aim) {
    constexpr int tiles_around = 3;
    const Vec heading = with_length(aim - position, 1_px);
    const TilePos here = tile_under(position);
    std::optional<Vec> nearest;
    for (int y = here.y - tiles_around; y <= here.y + tiles_around; ++y) {
        for (int x = here.x - tiles_around; x <= here.x + tiles_around; ++x) {
            const Vec way = centre({x, y}) - position;
            if (world.has_gem(setup.map().cell({x, y})) &&
                dot(way, heading) > 2 * std::abs(cross(way, heading)) &&
                (!nearest || squared(way) < squared(*nearest - position)) &&
                can_roll(setup.map(), setup.tuning, position, centre({x, y}), safety_margin)) {
                nearest = centre({x, y});
            }
        }
    }
    return nearest;
}

/// The speed from which the marble can still brake in time for each bend ahead.
Fixed safe_speed(const Stretch& stretch, const Setup& setup, Vec position, Vec aim, Fixed cruising_speed) {
    constexpr std::size_t bend_length = 4;
    const Vec heading = with_length(aim - position, 1_px);
    // Half the thrust is kept in hand for steering and for arrows.
    const Fixed braking = setup.tuning.thrust / 2;
    Fixed speed = cruising_speed;
    for (std::size_t i = 0; i + bend_length < stretch.size; ++i) {
        const Vec onwards = with_length(stretch.points[i + bend_length] - stretch.points[i], 1_px);
        const std::int64_t cosine = std::max<std::int64_t>(dot(heading, onwards) / fixed_scale, 0);
        const Ratio straightness{
            static_cast<std::int32_t>(cosine * cosine / fixed_scale * cosine / fixed_scale)};
        const Fixed slowest =
            near_drop(setup.map(), stretch.points[i], 30_px) ? corner_speed : corner_speed * 2;
        const Fixed at_bend = slowest + scaled(cruising_speed - slowest, straightness.parts, fixed_scale);
        const std::int64_t room = length(stretch.points[i] - position).units;
        speed = std::min(speed, Fixed{static_cast<std::int32_t>(
                                    square_root(squared(at_bend) + 2 * room * braking.units))});
    }
    return speed;
}

/// The input that brings the marble towards `wanted` velocity, allowing for the tile under it.
Input input_for(Vec wanted, const Marble& marble, const Setup& setup) {
    const Tuning& tuning = setup.tuning;
    const Tile tile = setup.map().tile(tile_under(marble.position));
    const Vec friction = marble.velocity - marble.velocity * speed_kept(tile, tuning);
    const Vec error = wanted - marble.velocity;
    // Drifting sideways is what makes a marble fall, so that counts for more than being slow.
    const Vec too_slow = dot(error, wanted) > 0 ? projected(error, direction_of(wanted)) : Vec{};
    const Vec correction = (error - too_slow) / 6 + limited(too_slow / 6, tuning.thrust);
    const Vec thrust = limited(correction + friction - arrow_push(tile, tuning), tuning.thrust);
    const Vec stick = scaled(thrust, Input::full, std::max(tuning.thrust.units, 1));
    return steering(stick.x.units, stick.y.units);
}

} // namespace

Bot::Bot(std::uint64_t seed, Ticks decision_interval)
    : random_(seed), cruising_speed_{random_.between((2.8_px).units, (4.2_px).units)},
      reaction_time_{random_.between(15, 50)}, decision_interval_(decision_interval) {}

Input Bot::steer(const Round& round, const Setup& setup, const Route& route, Slot slot) {
    const Marble& marble = round.world.marbles[slot];
    if (round.phase != Phase::Playing || marble.state != MarbleState::Rolling) {
        held_ = {};
        hold_for_ = reaction_time_;
        best_cost_ = std::numeric_limits<std::uint32_t>::max();
    } else if (--hold_for_ <= Ticks{}) {
        hold_for_ = decision_interval_;
        held_ = decide(round, setup, route, marble);
    }
    return held_;
}

Input Bot::decide(const Round& round, const Setup& setup, const Route& route, const Marble& marble) {
    const auto entry = route.entry(setup.map(), setup.tuning, marble.position);
    if (!entry) {
        return charge(round, setup, marble);
    }
    if (is_stuck(route.cost(*entry))) {
        hold_for_ = wriggle_time;
        const int x = random_.between(-Input::full, Input::full);
        return steering(x, random_.between(-Input::full, Input::full));
    }
    const Stretch stretch = stretch_from(route, *entry);
    Vec aim = choose_aim(stretch, setup, marble.position);
    aim = gem_on_the_way(round.world, setup, marble.position, aim).value_or(aim);
    const Fixed speed = safe_speed(stretch, setup, marble.position, aim, cruising_speed_);
    return input_for(with_length(aim - marble.position, speed), marble, setup);
}

/// With no way to the exit, there is nothing better to do than to bump the others.
Input Bot::charge(const Round& round, const Setup& setup, const Marble& marble) {
    const std::vector<Marble>& marbles = round.world.marbles;
    const auto is_rival = [&](Slot slot) {
        return &marbles[slot] != &marble && marbles[slot].state == MarbleState::Rolling;
    };
    chase_for_ -= decision_interval_;
    if (chase_for_ <= Ticks{} || quarry_ >= marbles.size() || !is_rival(quarry_)) {
        chase_for_ = Ticks{random_.between(100, 200)};
        for (std::size_t tries = 0; tries == 0 || (tries < marbles.size() && !is_rival(quarry_)); ++tries) {
            quarry_ = static_cast<Slot>(random_.next() % marbles.size());
        }
    }
    const Vec way = is_rival(quarry_) ? marbles[quarry_].position - marble.position : Vec{};
    return input_for(with_length(way, cruising_speed_), marble, setup);
}

bool Bot::is_stuck(std::uint32_t cost_left) {
    without_progress_ = cost_left < best_cost_ ? Ticks{} : without_progress_ + decision_interval_;
    best_cost_ = std::min(best_cost_, cost_left);
    if (without_progress_ < patience) {
        return false;
    }
    without_progress_ = {};
    best_cost_ = std::numeric_limits<std::uint32_t>::max();
    return true;
}

} // namespace marble
