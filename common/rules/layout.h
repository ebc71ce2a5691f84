// What the rules need to know of a map, worked out once so that no tick has to search it.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble {

/// How far each tile is from the nearest exit, by the way that a marble could roll. It is coarse, and only
/// ranks marbles.
class ExitDistances {
public:
    explicit ExitDistances(const Map& map);

    /// In px, and very large where no exit can be reached.
    int from(Vec point) const;

private:
    int at(TilePos tile) const;

    int width_;
    int height_;
    std::vector<int> distances_;
};

struct Layout {
    Layout(const Map& map, const Tuning& tuning);

    ExitDistances to_exit;
    /// Never empty. The level's own starts come first.
    std::vector<Vec> start_places;
    std::size_t marked_starts = 0;
    /// For each team. Never empty.
    std::array<std::vector<Vec>, 2> team_places;
    Vec ball_spot;
    /// In the order in which the zone visits them.
    std::vector<Vec> hills;

    // These are indexes into `World::tile_stages`.
    std::vector<std::vector<std::uint16_t>> gem_clusters;
    std::vector<std::uint16_t> power_ups;
    std::vector<std::uint16_t> crumbling;
};

} // namespace marble
