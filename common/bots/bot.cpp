#include "common/bots/bot.h"

#include "common/bots/link_steering.h"
#include "common/bots/race_route.h"
#include "common/bots/steering.h"
#include "common/bots/tactics.h"
#include "common/bots/timing.h"
#include "common/rules/ball.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble::inline bots {
namespace {

constexpr Ticks wriggle_time{25};
constexpr Ticks path_lifetime{30};
/// A bot that has found no gap between bars or trapdoors for this long takes its chance.
constexpr Ticks longest_wait = std::chrono::seconds{3};
constexpr Fixed furthest_straight = 320_px;

/// Returns the input that sends the ball about along `way`. The stick leans further than that, since the ball
/// also goes away from the kicker.
Input kick_along(Vec way, Vec to_ball) {
    Input input = full_tilt(with_length(way, 3_px) - with_length(to_ball, 1_px));
    input.button = true;
    return input;
}

} // namespace

Bot::Bot(std::uint64_t seed, Skill skill, std::optional<Ticks> decision_interval)
    : random_(seed), route_seed_(seed), skill_(skill),
      cruising_speed_{random_.between(info(skill).slowest.units, info(skill).fastest.units)},
      decision_interval_(decision_interval.value_or(info(skill).decision_interval)) {}

Input Bot::steer(const Round& round, const Setup& setup, const NavData& nav_data, Slot slot,
                 PathBudget* searches) {
    --path_expires_in_;
    --decision_seed_expires_in_;
    --hold_for_;
    if (decision_seed_expires_in_ <= Ticks{}) {
        decision_seed_ = random_.next();
        decision_seed_expires_in_ = Ticks{random_.between(100, 200)};
    }
    const bool can_steer =
        round.world.marbles[slot].state == MarbleState::Rolling || round.players[slot].hovering;
    if (!round.in_motion() || !can_steer) {
        held_ = {};
        hold_for_ = info(skill_).reaction_time * random_.between(100, 300) / 100;
        path_expires_in_ = without_progress_ = waited_ = {};
        path_.clear();
        least_left_ = std::numeric_limits<std::uint32_t>::max();
    } else if (hold_for_ <= Ticks{}) {
        hold_for_ = decision_interval_;
        if (!random_.percent(info(skill_).lapses)) {
            held_ = decide({round, setup, nav_data, slot, info(skill_), pace(round, setup, slot),
                            decision_interval_, decision_seed_, searches});
        }
    }
    return held_;
}

/// Returns the speed to cruise at. An easy bot that has left all the people far behind in a race slows down.
/// Otherwise it would be home, and the grace time running, while a beginner is still finding the keys.
Fixed Bot::pace(const Round& round, const Setup& setup, Slot slot) const {
    constexpr int far_ahead_px = 300;
    const auto to_go = [&](Slot marble) {
        return setup.layout->course.to_go(round.world.marbles[marble].position,
                                          round.players[marble].gates_passed);
    };
    std::optional<int> best_person;
    for (Slot person = 0; skill_ == Skill::Easy && setup.mode->has_finish && person < round.players.size();
         ++person) {
        if (round.in_use(person) && !round.players[person].bot) {
            best_person = std::min(best_person.value_or(to_go(person)), to_go(person));
        }
    }
    return best_person && *best_person - to_go(slot) > far_ahead_px ? 0.6_px : cruising_speed_;
}

Input Bot::decide(const BotContext& context) {
    const Vec to_ball = context.round.world.marbles[context.round.ball()].position - context.position();
    if (const auto way = choose_kick(context); way && random_.percent(context.skill.kicks)) {
        const int miss = random_.between(-context.skill.kick_spread, context.skill.kick_spread);
        return kick_along(*way + scaled(Vec{-way->y, way->x}, miss, 100), to_ball);
    }
    Input input = move(context);
    // So near the ball, a dash would turn into a kick in any direction.
    const bool would_kick = context.setup.rules.kick && squared(to_ball) < squared(60_px);
    input.button = input.button && random_.percent(context.skill.dashes) && !would_kick;
    return input;
}

Input Bot::move(const BotContext& context) {
    if (context.round.players[context.slot].hovering) {
        return hover(context);
    }
    if (context.marble().air > 0) {
        return aim_landing(context);
    }
    return context.setup.mode->has_finish ? race(context) : move_to_target(context);
}

Input Bot::race(const BotContext& context) {
    if (is_in_transit(race_field(route_seed_, context), context)) {
        without_progress_ = {};
        return hold_still(context);
    }
    const auto route = plan_route(route_seed_, context);
    if (!route) {
        return charge(context);
    }
    const bool is_timing = needs_timing(route->waypoints, context);
    if (auto input = is_timing ? wait_for_objects(route->waypoints, context) : std::nullopt) {
        input->button = false;
        return *input;
    }
    // Among objects the cost jumps at each gate and switch, so there only a marble that hardly moves is
    // stuck.
    if (context.setup.map().has_objects() && squared(context.marble().velocity) > squared(1_px)) {
        least_left_ = std::numeric_limits<std::uint32_t>::max();
    }
    if (is_stuck(route->cost, std::chrono::seconds{3})) {
        return get_unstuck();
    }
    Input input = route->link != nullptr ? enter_link(route->waypoints, *route->link, context)
                                         : follow(route->waypoints, context);
    input.button = input.button && !is_timing; // A dash would upset the timing.
    return input;
}

std::optional<Input> Bot::wait_for_objects(Waypoints waypoints, const BotContext& context) {
    const auto wait = find_wait(waypoints, Random{decision_seed_}.percent(context.skill.timing), context);
    if (!wait || wait->waypoints > 3) {
        waited_ = {};
        return wait ? std::optional{follow(waypoints.first(wait->waypoints), context, {})} : std::nullopt;
    }
    waited_ += decision_interval_;
    if (waited_ > longest_wait && !wait->is_for_platform) {
        return std::nullopt;
    }
    without_progress_ = {};
    return wait->waypoints == 0
               ? hold_still(context)
               : approach({waypoints[wait->waypoints - 1], MoveTarget::ArrivalMode::Stop}, context);
}

/// Steers at a rival, which is all that is left to do when there is no path to the exit.
Input Bot::charge(const BotContext& context) {
    Random choice{decision_seed_};
    for (std::size_t tries = 0; tries < 2 * context.round.players.size(); ++tries) {
        if (const auto quarry = static_cast<Slot>(choice.next() % context.round.players.size());
            context.is_rival(quarry)) {
            return input_for(with_length(context.round.world.marbles[quarry].position - context.position(),
                                         cruising_speed_),
                             context);
        }
    }
    return input_for({}, context);
}

Input Bot::move_to_target(const BotContext& context) {
    const MoveTarget move_target = choose_target(context);
    const Vec way = move_target.target - context.position();
    const bool content =
        move_target.arrival == MoveTarget::ArrivalMode::Stop && squared(way) < squared(48_px);
    if (content || squared(context.position() - anchor_) > squared(24_px)) {
        anchor_ = context.position();
        least_left_ = std::numeric_limits<std::uint32_t>::max();
    }
    if (is_stuck(0, Ticks{150}) && !context.terrain().near_drop(context.position(), 40_px)) {
        return get_unstuck();
    }
    const Vec nearly_there = context.position() + with_length(way, std::max(length(way) - 10_px, Fixed{}));
    const bool straight = squared(way) < squared(furthest_straight) &&
                          context.terrain().can_roll(context.position(), nearly_there, 6_px);
    if (!straight && path_expires_in_ <= Ticks{} &&
        (context.searches == nullptr || context.searches->left > 0)) {
        if (context.searches != nullptr) {
            --context.searches->left;
        }
        path_ =
            find_path(context.position(), move_target.target, context.nav_data.nav_grid, context.terrain())
                .value_or(Path{move_target.target});
        path_expires_in_ = path_lifetime;
    }
    if (straight) {
        path_expires_in_ = {};
        path_.clear();
        return emergency_stop(context).value_or(approach(move_target, context));
    }
    if (path_.empty()) {
        return emergency_stop(context).value_or(held_);
    }
    const Vec* nearest = std::ranges::min_element(path_, [&](Vec a, Vec b) {
        return squared(a - context.position()) < squared(b - context.position());
    });
    const Waypoints ahead{nearest, std::min(static_cast<std::size_t>(path_.end() - nearest), max_waypoints)};
    return emergency_stop(context).value_or(
        ahead.size() > 2 ? follow(ahead, context)
                         : approach({ahead.back(), MoveTarget::ArrivalMode::Stop}, context));
}

bool Bot::is_stuck(std::uint32_t left, Ticks patience) {
    without_progress_ = left < least_left_ ? Ticks{} : without_progress_ + decision_interval_;
    least_left_ = std::min(least_left_, left);
    if (without_progress_ < patience) {
        return false;
    }
    without_progress_ = {};
    least_left_ = std::numeric_limits<std::uint32_t>::max();
    return true;
}

Input Bot::get_unstuck() {
    hold_for_ = wriggle_time;
    const int x = random_.between(-Input::full, Input::full);
    return steering(x, random_.between(-Input::full, Input::full));
}

} // namespace marble::inline bots
