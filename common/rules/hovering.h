// What a player who is out of a sumo bout can still do: hover over it, and slow the marbles below with a
// puff. A puff only ever takes speed away, so it cannot push anyone off.
#pragma once

#include "common/rules/round.h"
#include "common/sim/events.h"

namespace marble::inline rules {

inline constexpr Fixed hover_speed = 3_px;
inline constexpr Fixed puff_reach = 48_px;
/// A marble is slowed no more often than this, however many hover over it.
inline constexpr Ticks puff_immunity = std::chrono::seconds{2};

/// Takes a marble out of the bout. By the rule `hovering`, its player then hovers where it was, except in
/// sudden death.
void put_out(Round& round, const Setup& setup, Slot slot);

/// Moves those who hover, and sets off their puffs. It runs after the step.
void drive_hovering(Round& round, const Setup& setup, Events& events);

} // namespace marble::inline rules
