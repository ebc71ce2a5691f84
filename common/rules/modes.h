// What a game mode decides. Phases, joining and leaving are the same for all.
#pragma once

#include "common/rules/round.h"
#include "common/sim/step.h"

#include <span>
#include <string_view>

namespace marble {

/// A mode has no state of its own. All that it remembers is in the `Round`, where snapshots and prediction
/// see it.
struct Mode {
    std::string_view name;
    /// One tick of play: it calls `step`, does whatever the mode does before and after, and gives the points.
    void (*play)(Round& round, const Setup& setup, std::span<const Input> inputs, Workspace& work);
    /// Whether play ends now, ahead of the time limit.
    bool (*is_decided)(const Round& round);
};

std::span<const Mode> all_modes();

/// Null if there is no such mode.
const Mode* find_mode(std::string_view name);

} // namespace marble
