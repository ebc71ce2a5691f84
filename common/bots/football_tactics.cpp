// How a bot plays football: the best placed goes for the ball from behind, and the others back it up.
#include "common/bots/tactics.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline bots {
namespace {

using ArrivalMode = MoveTarget::ArrivalMode;

/// Returns which way the ball should go: at the goal if nothing is between, and else along the flow field to
/// it.
Vec way_to_goal(Vec ball, Team team, const BotContext& context) {
    const Terrain terrain = context.terrain();
    const Vec goal = context.nav_data.goals[index(other(team))];
    if (squared(goal - ball) < squared(360_px) && terrain.can_roll(ball, goal, {})) {
        return goal - ball;
    }
    const auto onwards =
        context.nav_data.flow_fields[index(team)].from(ball, context.nav_data.nav_grid, terrain);
    return (onwards ? onwards->waypoints[std::min<std::size_t>(onwards->waypoints.size() - 1, 8)] : goal) -
           ball;
}

/// Returns how many team mates are better placed for the ball: near to it, and not on its far side.
int count_better_placed(Vec ball, Vec forwards, const BotContext& context) {
    const auto handicap = [&](Slot slot) {
        const Vec to_ball = ball - context.round.world.marbles[slot].position;
        return std::pair{length(to_ball) + (dot(to_ball, forwards) < 0 ? 80_px : Fixed{}), slot};
    };
    int count = 0;
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        // People may have other plans, so they are not counted on.
        const Player& mate = context.round.players[slot];
        const bool counted_on = mate.bot == context.round.players[context.slot].bot;
        if (context.is_rival(slot) && mate.team == context.round.players[context.slot].team && counted_on) {
            if (handicap(slot) < handicap(context.slot)) {
                ++count;
            }
        }
    }
    return count;
}

MoveTarget go_for_the_ball(Vec ball, Vec forwards, const BotContext& context) {
    const Fixed contact = context.setup.tuning.marble_radius * 2;
    const Vec to_ball = ball - context.position();
    const std::int64_t behind = dot(to_ball, forwards);
    const std::int64_t beside = cross(forwards, to_ball);
    const Vec run_up = ball - with_length(forwards, contact + 14_px);
    const bool against_wall = !context.terrain().can_roll(ball, run_up, {});
    if (behind > std::abs(beside) || (against_wall && behind > -std::abs(beside))) {
        // The ball leaves along the line between the two centres, so aim for the place from which that is
        // forwards.
        return {ball - with_length(forwards, std::min(contact - 6_px, length(to_ball) / 2)),
                ArrivalMode::Ram};
    }
    if (behind > 0 && !against_wall) {
        return {run_up, ArrivalMode::Pass};
    }
    // Go round it, or it would go towards the wrong goal.
    const Vec side = with_length({-forwards.y, forwards.x}, beside < 0 ? contact + 10_px : -contact - 10_px);
    for (const Vec round_it : {side, -side}) {
        if (context.terrain().can_roll(ball, ball + round_it, 4_px)) {
            return {ball + round_it - with_length(forwards, against_wall ? Fixed{} : contact),
                    ArrivalMode::Pass};
        }
    }
    return {ball, ArrivalMode::Ram};
}

} // namespace

MoveTarget play_football(const BotContext& context) {
    const Team team = context.round.players[context.slot].team;
    const Marble& real_ball = context.round.world.marbles[context.round.ball()];
    const Vec ball = real_ball.state == MarbleState::Rolling ? ahead_of(real_ball, context)
                                                             : context.setup.layout->ball_spot;
    const Vec forwards = with_length(way_to_goal(ball, team, context), 1_px);
    const int place = count_better_placed(ball, forwards, context);
    if (place == 0) {
        return go_for_the_ball(ball, forwards, context);
    }
    if (const auto move_target = fetch_power_up(context)) {
        return *move_target;
    }
    // The second stays behind the ball and the third nearer the goal; the rest fan out to the sides.
    const Vec own_goal = context.nav_data.goals[index(team)];
    const Vec side = with_length({-forwards.y, forwards.x}, px(place < 3 ? 0 : 50 * ((place - 1) / 2)));
    const Vec post =
        ball + (own_goal - ball) * (place == 2 ? 0.7_ratio : 0.25_ratio) + (place % 2 == 0 ? side : -side);
    return {post, ArrivalMode::Stop};
}

} // namespace marble::inline bots
