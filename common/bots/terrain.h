// What a bot can tell about the ground ahead.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"

namespace marble {

/// Whether a drop lies within `margin` of `point`, measured along the axes.
bool near_drop(const Map& map, Vec point, Fixed margin);

/// Whether a marble can roll straight from `from` to `to` without touching a wall, and with its centre at
/// least `margin` from every drop.
bool can_roll(const Map& map, const Tuning& tuning, Vec from, Vec to, Fixed margin);

} // namespace marble
