// The navigation data that is baked from a level before its round begins. That takes a while, so all bots
// share it.
#pragma once

#include "common/bots/pathfinding.h"
#include "common/rules/round.h"

#include <map>
#include <vector>

namespace marble::inline bots {

/// The flow field to a gate leads to a row of nodes this far before it, from where a bot rolls on through.
inline constexpr Fixed gate_approach = 14_px;

struct NavData {
    explicit NavData(const Setup& setup);

    NavGrid nav_grid;
    /// A race has a flow field to each gate, or else one to the exits. Football has one for each team, to the
    /// goal that it attacks.
    std::vector<FlowField> flow_fields;
    /// A race among objects has the same fields again for careful bots, and one to each channel's switches.
    std::vector<FlowField> careful_fields;
    std::map<int, FlowField> switch_fields;
    std::vector<TilePos> gems;
    std::vector<TilePos> power_ups;
    std::vector<TilePos> middles;
};

} // namespace marble::inline bots
