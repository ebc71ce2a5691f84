// Decides who scored a goal, who assisted, and who made a save.
#pragma once

#include "common/rules/round.h"

namespace marble::inline rules {

/// Notes who touched the ball in this tick, and counts a save. It is for the rule `goal_credit`.
void track_ball_touches(Round& round, const Setup& setup);

/// Credits a goal for `team` to its scorer, unless it is an own goal, and to whoever assisted.
void credit_goal(Round& round, const Setup& setup, Team team);

} // namespace marble::inline rules
