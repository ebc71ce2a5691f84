// Plays a replay again from nothing but its tick records, and compares that with all else that it holds.
#pragma once

#include "common/replay/replay.h"

namespace marble::inline replay {

struct VerifyResult {
    /// The round as far as the simulation agreed with the replay.
    Round round;
    Ticks played{};
    /// The first tick after which they differ, counted from 1. It is zero if the replay's start is not a
    /// fresh round.
    std::optional<Ticks> differs_at{};
};

/// Simulates the replay, which must be one that `can_be_simulated`.
VerifyResult verify(const Replay& replay);

} // namespace marble::inline replay
