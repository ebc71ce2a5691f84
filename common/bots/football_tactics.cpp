// How a bot plays football: the best placed goes for the ball from behind, and the others back it up.
#include "common/bots/tactics.h"

#include <algorithm>
#include <cstdlib>

namespace marble {
namespace {

using Manner = Errand::Manner;

/// Which way the ball should go: at the goal if nothing is between, and else along the route to it.
Vec way_to_goal(Vec ball, Team team, const Situation& now) {
    const Terrain terrain = now.terrain();
    const Vec goal = now.survey.goals[index(other(team))];
    if (squared(goal - ball) < squared(360_px) && terrain.can_roll(ball, goal, {})) {
        return goal - ball;
    }
    const auto onwards = now.survey.routes[index(team)].from(ball, now.survey.lattice, terrain);
    return (onwards ? onwards->stretch[std::min<std::size_t>(onwards->stretch.size() - 1, 8)] : goal) - ball;
}

/// How many team mates are better placed for the ball: near to it, and not on its far side.
int count_better_placed(Vec ball, Vec forwards, const Situation& now) {
    const auto handicap = [&](Slot slot) {
        const Vec to_ball = ball - now.round.world.marbles[slot].position;
        return std::pair{length(to_ball) + (dot(to_ball, forwards) < 0 ? 80_px : Fixed{}), slot};
    };
    int count = 0;
    for (Slot slot = 0; slot < now.round.players.size(); ++slot) {
        // People may have other plans, so they are not counted on.
        const Player& mate = now.round.players[slot];
        const bool counted_on = mate.bot == now.round.players[now.slot].bot;
        if (now.is_rival(slot) && mate.team == now.round.players[now.slot].team && counted_on) {
            count += handicap(slot) < handicap(now.slot) ? 1 : 0;
        }
    }
    return count;
}

Errand go_for_the_ball(Vec ball, Vec forwards, const Situation& now) {
    const Fixed contact = now.setup.tuning.marble_radius * 2;
    const Vec to_ball = ball - now.position();
    const std::int64_t behind = dot(to_ball, forwards);
    const std::int64_t beside = cross(forwards, to_ball);
    const Vec run_up = ball - with_length(forwards, contact + 14_px);
    const bool against_wall = !now.terrain().can_roll(ball, run_up, {});
    if (behind > std::abs(beside) || (against_wall && behind > -std::abs(beside))) {
        // The ball leaves along the line between the two centres, so aim for the place from which that is
        // forwards.
        return {ball - with_length(forwards, std::min(contact - 6_px, length(to_ball) / 2)), Manner::Ram};
    }
    if (behind > 0 && !against_wall) {
        return {run_up, Manner::Pass};
    }
    // Go round it, or it would go towards the wrong goal.
    const Vec side = with_length({-forwards.y, forwards.x}, beside < 0 ? contact + 10_px : -contact - 10_px);
    for (const Vec round_it : {side, -side}) {
        if (now.terrain().can_roll(ball, ball + round_it, 4_px)) {
            return {ball + round_it - with_length(forwards, against_wall ? Fixed{} : contact), Manner::Pass};
        }
    }
    return {ball, Manner::Ram};
}

} // namespace

Errand play_football(const Situation& now) {
    const Team team = now.round.players[now.slot].team;
    const Marble& real_ball = now.round.world.marbles[now.round.ball()];
    const Vec ball =
        real_ball.state == MarbleState::Rolling ? ahead_of(real_ball, now) : now.setup.layout->ball_spot;
    const Vec forwards = with_length(way_to_goal(ball, team, now), 1_px);
    const int place = count_better_placed(ball, forwards, now);
    if (place == 0) {
        return go_for_the_ball(ball, forwards, now);
    }
    if (const auto errand = fetch_power_up(now)) {
        return *errand;
    }
    // The second stays behind the ball and the third nearer the goal; the rest fan out to the sides.
    const Vec own_goal = now.survey.goals[index(team)];
    const Vec side = with_length({-forwards.y, forwards.x}, px(place < 3 ? 0 : 50 * ((place - 1) / 2)));
    const Vec post =
        ball + (own_goal - ball) * (place == 2 ? 0.7_ratio : 0.25_ratio) + (place % 2 == 0 ? side : -side);
    return {post, Manner::Stop};
}

} // namespace marble
