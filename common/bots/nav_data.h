// The navigation data that is baked from a level before its round begins. That takes a while, so all bots
// share it.
#pragma once

#include "common/bots/pathfinding.h"
#include "common/rules/round.h"

#include <vector>

namespace marble::inline bots {

struct NavData {
    explicit NavData(const Setup& setup);

    NavGrid nav_grid;
    /// A race has one flow field, to the exits. Football has one for each team, to the goal that it attacks.
    std::vector<FlowField> flow_fields;
    std::vector<TilePos> gems;
    std::vector<TilePos> power_ups;
    std::vector<TilePos> middles;
};

} // namespace marble::inline bots
