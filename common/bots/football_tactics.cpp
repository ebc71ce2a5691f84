// Where a bot goes in football: the best placed goes for the ball from behind, and the others back it up.
// With the kick, one keeps the goal and one runs free for a pass.
#include "common/bots/tactics.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline bots {
namespace {

using ArrivalMode = MoveTarget::ArrivalMode;

/// Returns the bot that stays in the team's goal: the one nearest to it. Nobody does without the kick, in a
/// team of one, or while the ball is there to be fetched from just before the goal.
std::optional<Slot> keeper_of_team(Vec own_goal, const BotContext& context) {
    const std::vector<Marble>& marbles = context.round.world.marbles;
    std::optional<Slot> keeper;
    int bots = 0;
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        if ((slot == context.slot || context.is_team_mate(slot)) && context.round.players[slot].bot) {
            ++bots;
            if (!keeper ||
                squared(marbles[slot].position - own_goal) < squared(marbles[*keeper].position - own_goal)) {
                keeper = slot;
            }
        }
    }
    const Marble& ball = marbles[context.round.ball()];
    const bool is_loose =
        squared(ball.position - own_goal) < squared(200_px) && squared(ball.velocity) < squared(3_px);
    return context.setup.rules.kick && bots > 1 && !is_loose ? keeper : std::nullopt;
}

/// Returns how many team mates are better placed for the ball: near to it, and not on its far side.
int count_better_placed(Vec ball, Vec forwards, std::optional<Slot> keeper, const BotContext& context) {
    const auto handicap = [&](Slot slot) {
        const Vec to_ball = ball - context.round.world.marbles[slot].position;
        return std::pair{length(to_ball) + (dot(to_ball, forwards) < 0 ? 80_px : Fixed{}), slot};
    };
    int count = 0;
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        // People may have other plans, so they are not counted on.
        const bool counted_on = context.round.players[slot].bot == context.round.players[context.slot].bot;
        if (context.is_team_mate(slot) && counted_on && slot != keeper &&
            handicap(slot) < handicap(context.slot)) {
            ++count;
        }
    }
    return count;
}

/// Stands between the ball and the goal, and steps into the way of a ball that is coming.
MoveTarget keep_goal(Vec own_goal, const BotContext& context) {
    const Marble& ball = context.round.world.marbles[context.round.ball()];
    const Vec to_goal = own_goal - ball.position;
    const Vec post = own_goal - with_length(to_goal, std::clamp(length(to_goal) / 5, 56_px, 90_px));
    if (squared(ball.velocity) > squared(1.5_px) && dot(ball.velocity, post - ball.position) > 0) {
        const Vec crossing =
            ball.position + projected(limited(post - ball.position, 190_px), direction_of(ball.velocity));
        if (squared(crossing - post) < squared(90_px)) {
            return {crossing, ArrivalMode::Stop};
        }
    }
    return {post, ArrivalMode::Stop};
}

/// Returns true if the team touched the ball last, and has it in the other team's half. Without the kick
/// there is no passing, and so no attack to join.
bool is_attacking(const BotContext& context) {
    const Round& round = context.round;
    const Vec ball = round.world.marbles[round.ball()].position;
    const Vec own_goal = context.setup.layout->goals[index(context.team())];
    const Vec goal = context.setup.layout->goals[index(other(context.team()))];
    const auto& touches = round.ball_play.last_touches;
    const auto at = [&](Team team) { return touches[index(team)].value_or(Touch{}).at; };
    return context.setup.rules.kick && at(context.team()) > at(other(context.team())) &&
           squared(ball - goal) < squared(ball - own_goal);
}

/// Returns a place ahead of the ball, on the side that the bot is on already.
std::optional<Vec> free_place(Vec ball, Vec forwards, const BotContext& context) {
    const Vec goal = context.setup.layout->goals[index(other(context.team()))];
    const Vec side = with_length({-forwards.y, forwards.x},
                                 cross(forwards, context.position() - ball) > 0 ? 70_px : -70_px);
    const Vec place = ball + limited((goal - ball) / 2, 170_px) + side;
    return context.terrain().can_roll(ball, place, 14_px) ? std::optional{place} : std::nullopt;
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

Vec way_to_goal(Vec ball, const BotContext& context) {
    const Terrain terrain = context.terrain();
    const Vec goal = context.setup.layout->goals[index(other(context.team()))];
    if (squared(goal - ball) < squared(360_px) && terrain.can_roll(ball, goal, {})) {
        return goal - ball;
    }
    const auto onwards =
        context.nav_data.flow_fields[index(context.team())].from(ball, context.nav_data.nav_grid, terrain);
    return (onwards ? onwards->waypoints[std::min<std::size_t>(onwards->waypoints.size() - 1, 8)] : goal) -
           ball;
}

MoveTarget play_football(const BotContext& context) {
    const Marble& real_ball = context.round.world.marbles[context.round.ball()];
    const Vec ball = real_ball.state == MarbleState::Rolling ? ahead_of(real_ball, context)
                                                             : context.setup.layout->ball_spot;
    const Vec forwards = with_length(way_to_goal(ball, context), 1_px);
    const Vec own_goal = context.setup.layout->goals[index(context.team())];
    const std::optional<Slot> keeper = keeper_of_team(own_goal, context);
    if (keeper == context.slot) {
        return keep_goal(own_goal, context);
    }
    const int place = count_better_placed(ball, forwards, keeper, context);
    if (place == 0) {
        return go_for_the_ball(ball, forwards, context);
    }
    if (const auto move_target = fetch_power_up(context)) {
        return *move_target;
    }
    if (const auto free =
            is_attacking(context) && place % 2 == 1 ? free_place(ball, forwards, context) : std::nullopt) {
        return {*free, ArrivalMode::Stop};
    }
    // The second stays behind the ball and the third nearer the goal; the rest fan out to the sides.
    const Vec side = with_length({-forwards.y, forwards.x}, px(place < 3 ? 0 : 50 * ((place - 1) / 2)));
    const Vec post =
        ball + (own_goal - ball) * (place == 2 ? 0.7_ratio : 0.25_ratio) + (place % 2 == 0 ? side : -side);
    return {post, ArrivalMode::Stop};
}

} // namespace marble::inline bots
