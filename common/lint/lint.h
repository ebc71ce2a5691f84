// The level linter finds what is likely to be a mistake in a level that is valid.
#pragma once

#include "common/level/level.h"
#include "common/sim/map.h"

#include <string>
#include <vector>

namespace marble::inline lint {

struct Problem {
    std::string text;
    /// The places on the map where the problem is. `lint_level` always gives at least one.
    std::vector<Vec> places;
};

/// Finds gems and exits that cannot be reached, gaps too narrow for a marble, crowded lines, objects that
/// cannot work and unfair starts, under the default tuning.
std::vector<Problem> lint_level(const Level& level);

/// Returns the problem's text, and the tile of its first place, counted from 1.
std::string describe(const Problem& problem);

/// Derives medal times from the time that a hard bot takes.
Medals suggest_medals(Ticks bot_time);

struct Gap {
    Vec middle;
    int width_px = 0;
};

/// Every line near a tile is tested against every other, so the search leaves out tiles that have more than
/// this.
inline constexpr std::size_t max_lines_examined = 64;

/// Returns the gaps between lines, bumpers and walls, where there is room for a marble on both sides. It
/// stops at a hundred.
std::vector<Gap> narrow_gaps(const Map& map, const Tuning& tuning);

} // namespace marble::inline lint
