// What a game mode decides. Phases, joining, leaving and coming back after a fall are the same for all.
#pragma once

#include "common/rules/round.h"
#include "common/sim/events.h"

#include <span>
#include <string_view>

namespace marble {

/// A mode has no state of its own. All that it remembers is in the `Round`, where snapshots and prediction
/// see it.
struct Mode {
    std::string_view name;
    /// Runs after the physics in each tick of play, and gives out the points.
    void (*judge)(Round& round, const Setup& setup, const Events& events);
    /// Whether play ends now, ahead of the time limit.
    bool (*is_decided)(const Round& round);
};

std::span<const Mode> all_modes();

/// Null if there is no such mode.
const Mode* find_mode(std::string_view name);

} // namespace marble
