// Plays a replay again from nothing but its tick records, and compares that with all else that it holds.
#pragma once

#include "common/replay/replay.h"

namespace marble {

struct Verdict {
    /// As far as it agreed.
    Round round;
    Ticks played{};
    /// The first tick after which it is not the same, counted from 1. Zero if its start is not a fresh round.
    std::optional<Ticks> differs_at{};
};

/// The replay must be one that can be simulated.
Verdict verify(const Replay& replay);

} // namespace marble
