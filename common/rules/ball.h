// The football: where it is put down, how it is kicked, and what frees it when it is stuck.
#pragma once

#include "common/rules/round.h"
#include "common/sim/events.h"

namespace marble::inline rules {

/// A ball can be kicked across a gap of this much.
inline constexpr Fixed kick_reach = 14_px;
/// Three quarters of the kicker's own speed towards the target comes on top, so a standing kick passes and a
/// running one shoots.
inline constexpr Fixed kick_speed = 3.5_px;
/// For this long after a kick the button does nothing, so that one press is not a dash as well.
inline constexpr Ticks kick_cooldown{35};
/// A ball that stays within a tile of one tile for this long is stuck. With nobody near it, it gets six times
/// as long.
inline constexpr Ticks stuck_time = std::chrono::seconds{5};

/// Puts the ball on its spot, untouched.
void put_ball_down(Round& round, const Setup& setup);

bool has_just_kicked(const Round& round, Slot slot);

/// Returns true if the button would now kick the ball.
bool can_kick(const Round& round, const Setup& setup, Slot slot);

/// Returns the way that a kick sends the ball: away from the kicker, and turned towards their steering.
Vec kick_direction(Vec to_ball, Input input);

/// Kicks the ball for those who can and want to. It runs before the dashes, which yield to it.
void drive_kicks(Round& round, const Setup& setup);

/// Adds an event for each kick of this tick. It runs after the step.
void report_kicks(const Round& round, Events& events);

/// Puts the ball back on its spot if it has fallen out of sight, or by the rule `drop_ball` if it is stuck.
void recover_ball(Round& round, const Setup& setup);

} // namespace marble::inline rules
