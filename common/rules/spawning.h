// Putting marbles down: when they arrive, and after a fall.
#pragma once

#include "common/rules/round.h"

namespace marble {

/// Gives a free slot its marble, on the start place that the fewest players call home.
void spawn(Round& round, const Setup& setup, Slot slot, bool bot);

/// For the modes in which a fall is not the end. Call it once per tick.
void bring_back_fallen(Round& round);

} // namespace marble
