// Finds what is likely to be a mistake in a level that is valid.
#pragma once

#include "common/level/level.h"

#include <string>
#include <vector>

namespace marble {

struct Problem {
    std::string text;
    /// Where to look. `review` always gives at least one.
    std::vector<Vec> places;
};

/// Gems and exits that cannot be reached, gaps too narrow for a marble, crowded lines, and unfair starts.
/// With the usual tuning.
std::vector<Problem> review(const Level& level);

/// Its text, and the tile of its first place, counted from 1.
std::string describe(const Problem& problem);

/// From the time that a hard bot takes.
Medals suggest_medals(Ticks bot_time);

} // namespace marble
