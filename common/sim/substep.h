// A tick's move is made in a few equal substeps, so that marbles see each other's bounces in time.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/tick.h"

namespace marble::inline sim {

inline constexpr int substeps = 4;

/// A span of game time in substeps.
using Substeps = std::chrono::duration<std::int32_t, std::ratio_divide<Ticks::period, std::ratio<substeps>>>;

/// Returns the part of a tick's move that falls to one substep. The parts add up to the whole exactly.
constexpr Vec substep_move(Vec velocity, int substep) {
    return velocity * (substep + 1) / substeps - velocity * substep / substeps;
}

} // namespace marble::inline sim
