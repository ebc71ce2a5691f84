// Proves that a level can be finished, by letting a bot roll it.
#pragma once

#include "common/level/level.h"
#include "common/sim/tick.h"

#include <optional>

namespace marble {

/// The time that a lone bot takes from the start to an exit, ignoring the time limit. Nothing means that it
/// found no way; a person who uses speed or bounces might still find one.
std::optional<Ticks> solve(const Level& level);

} // namespace marble
