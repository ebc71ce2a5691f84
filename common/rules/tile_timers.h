// Tiles that go and come back in every mode: crumbling floor, and power-ups.
#pragma once

#include "common/rules/round.h"

namespace marble::inline rules {

/// Advances the timers of crumbling floor and of power-ups. Call it after each step.
void update_tile_timers(Round& round, const Setup& setup);

/// Puts every tile that changes in play back as the round begins with it.
void reset_tiles(Round& round, const Setup& setup);

} // namespace marble::inline rules
