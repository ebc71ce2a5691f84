// Turns a place to go into input: allows for the ground, and brakes before bends and drops.
#pragma once

#include "common/bots/situation.h"

namespace marble {

/// In these, `Input::button` says that a dash would help; whether the bot then dashes is up to its skill.

/// Along a way.
Input follow(Stretch stretch, const Situation& now);

/// Straight at a target that can be rolled to.
Input approach(const Errand& errand, const Situation& now);

/// The input that brings the marble towards a velocity, whatever lies ahead.
Input input_for(Vec wanted, const Situation& now);

/// Full brakes, if the marble would otherwise roll off an edge.
std::optional<Input> emergency_stop(const Situation& now);

} // namespace marble
