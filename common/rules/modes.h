// What a game mode decides. Phases, joining and leaving, the dash and power-ups are the same for all.
#pragma once

#include "common/rules/round.h"
#include "common/sim/events.h"

#include <span>
#include <string_view>
#include <vector>

namespace marble {

/// A mode has no state of its own. All that it remembers is in the `Round`, where snapshots and prediction
/// see it.
struct Mode {
    /// For flags and files.
    std::string_view name;
    // For players.
    std::string_view title;
    std::string_view aim;
    std::string_view scoring;

    bool has_finish = false;
    /// And a ball.
    bool has_teams = false;
    bool has_zone = false;
    /// How many are fought, if that is fixed.
    std::int32_t bouts = 0;

    /// Puts a newcomer's marble down. Their `Player` is blank but for `bot`.
    void (*admit)(Round& round, const Setup& setup, Slot slot);
    /// After each tick of play: gives the points, and changes the round as the mode wants.
    void (*judge)(Round& round, const Setup& setup, const Events& events);
    /// The moment of play at which the round ends, as things stand.
    Ticks (*ends_at)(const Round& round, const Setup& setup);
};

std::span<const Mode> all_modes();
std::vector<std::string_view> mode_names();

/// Null if there is no such mode.
const Mode* find_mode(std::string_view name);

/// An `ends_at` for modes that are played to the level's time limit.
Ticks at_time_limit(const Round& round, const Setup& setup);

} // namespace marble
