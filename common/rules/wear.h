// Tiles that go and come back in every mode: crumbling floor, and power-ups.
#pragma once

#include "common/rules/round.h"

namespace marble {

/// Call it after each step.
void wear_and_mend(Round& round, const Setup& setup);

} // namespace marble
