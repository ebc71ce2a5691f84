#include "common/sim/fast_reject.h"

namespace marble::inline sim {

bool is_clear_of_lines(const Map& map, Fixed reach, Vec start, Vec end) {
    const auto both_outside = [&](Fixed a, Fixed b, Fixed high) {
        return std::max(a, b) < -reach || std::min(a, b) > high + reach;
    };
    const TilePos from = tile_under(start);
    const TilePos to = tile_under(end);
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            for (const std::uint16_t number : map.lines_near(map.cell({x, y}))) {
                const Line& line = map.lines()[number];
                if (!both_outside(line.across(start), line.across(end), {}) &&
                    !both_outside(line.along(start), line.along(end), line.length())) {
                    return false;
                }
            }
        }
    }
    return true;
}

} // namespace marble::inline sim
