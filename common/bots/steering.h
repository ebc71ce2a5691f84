// Steering behaviours turn a place to go into input. They allow for the ground, and brake before bends and
// drops.
#pragma once

#include "common/bots/bot_context.h"

namespace marble::inline bots {

/// In these, `Input::button` says that a dash would help; whether the bot then dashes is up to its skill.

/// Returns the input that follows a path, and reaches its last waypoint no faster than `end_speed`.
Input follow(Waypoints waypoints, const BotContext& context, Fixed end_speed = max_top_speed);

/// Returns the input that heads straight for a target that can be rolled to.
Input approach(const MoveTarget& move_target, const BotContext& context);

/// Returns the input that brings the marble towards a velocity, whatever lies ahead.
Input input_for(Vec wanted, const BotContext& context);

/// Returns full brakes, if the marble would otherwise roll off an edge.
std::optional<Input> emergency_stop(const BotContext& context);

/// Returns the input that pushes the stick all the way along `way`.
Input full_tilt(Vec way);

} // namespace marble::inline bots
