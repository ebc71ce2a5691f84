// What the rules need to know of a map, worked out once so that no tick has to search it.
#pragma once

#include "common/rules/course.h"
#include "common/sim/tuning.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::inline rules {

struct MapData {
    MapData(const Level& level, const Tuning& tuning);

    Course course;
    /// There is at least one start place, and the level's own starts come first.
    std::vector<Vec> start_places;
    std::size_t marked_starts = 0;
    /// Each team has at least one start place.
    std::array<std::vector<Vec>, 2> team_places;
    Vec ball_spot;
    /// The middle of each team's own goal.
    std::array<Vec, 2> goals;
    /// The hills are in the order in which the zone visits them.
    std::vector<Vec> hills;

    // These are indexes into `World::tile_stages`.
    std::vector<std::vector<std::uint16_t>> gem_clusters;
    std::vector<std::uint16_t> power_ups;
    std::vector<std::uint16_t> crumbling;
};

} // namespace marble::inline rules
