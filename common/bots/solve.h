// Proves that a level can be finished, by letting a bot roll it.
#pragma once

#include "common/level/level.h"
#include "common/sim/tick.h"

#include <functional>
#include <optional>

namespace marble::inline bots {

/// Returns the time that a lone bot takes from the start to an exit, ignoring the time limit. Nothing means
/// that it found no way; a person who uses speed or bounces might still find one. `is_cancelled` is asked
/// before each tick, and ends the search with nothing.
std::optional<Ticks>
solve(const Level& level, const std::function<bool()>& is_cancelled = [] { return false; });

} // namespace marble::inline bots
