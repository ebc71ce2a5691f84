// Football: two teams and a light ball. A level score leads to overtime, in which the first goal wins.
#include "common/rules/ball.h"
#include "common/rules/goal_credit.h"
#include "common/rules/modes.h"
#include "common/rules/scoring.h"
#include "common/rules/spawning.h"
#include "common/rules/teams.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

void admit(Round& round, const Setup& setup, Slot slot) {
    admit_to_side(round, setup, slot);
    if (!round.in_use(round.ball())) {
        put_ball_down(round, setup);
    }
}

void score(Round& round, const Setup& setup, Team team) {
    award(round, setup, team, 1);
    round.bout.decided_at = round.played();
    round.bout.team = team;
    credit_goal(round, setup, team);
}

/// Adds this tick to the stoppage time if the ball is out of play. The bounds keep a level on which goals
/// come by themselves from going on for ever.
void stop_clock_between_goals(Round& round, const Setup& setup) {
    const Ticks limit = setup.time_limit();
    const bool stops_for_line_up = round.played() <= round.bout.begins_at && round.stoppage < limit;
    if ((round.bout.decided_at || stops_for_line_up) && limit + round.stoppage < max_time_limit) {
        ++round.stoppage;
    }
}

/// A goal on the whistle, or one that decides the round, is cheered before the results come.
Ticks ends_at(const Round& round, const Setup& setup) {
    const Ticks cheered = round.bout.decided_at ? *round.bout.decided_at + bout_linger : Ticks{};
    return is_won_on_points(round, setup) ? cheered : std::max(final_whistle(round, setup, true), cheered);
}

void judge(Round& round, const Setup& setup, const Events& events) {
    if (setup.rules.stop_clock) {
        stop_clock_between_goals(round, setup);
    }
    if (setup.rules.goal_credit && !round.bout.decided_at) {
        track_ball_touches(round, setup);
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::Goal && !round.bout.decided_at) {
            score(round, setup,
                  setup.map().tile(tile_under(event.position)) == Tile::BlueGoal ? Team::Orange : Team::Blue);
        }
    }
    if (is_bout_over(round) && round.played() < ends_at(round, setup)) {
        begin_next_bout(round, setup);
        put_ball_down(round, setup);
    }
    recover_ball(round, setup);
    balance_teams(round, setup);
    bring_back_fallen(round);
}

} // namespace

Mode football_mode() {
    return {.name = "football",
            .title = "Football",
            .aim = "Get the ball into the other team's goal",
            .scoring = "The team with more goals wins. If they are level, the next goal does.",
            .has_teams = true,
            .admit = admit,
            .judge = judge,
            .ends_at = ends_at};
}

} // namespace marble::inline rules
