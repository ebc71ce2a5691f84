// Finds gaps that look open, but are too narrow for a marble.
#pragma once

#include "common/sim/map.h"

#include <vector>

namespace marble::inline lint {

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
