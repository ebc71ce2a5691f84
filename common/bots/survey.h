// All that bots know of a level before its round begins. It takes a while to make, so they share one.
#pragma once

#include "common/bots/route.h"
#include "common/rules/round.h"

#include <vector>

namespace marble {

struct Survey {
    explicit Survey(const Setup& setup);

    Lattice lattice;
    /// In a race, one to the exits. In football, one for each team, to the goal that it attacks.
    std::vector<Route> routes;
    std::vector<TilePos> gems;
    std::vector<TilePos> power_ups;
    std::vector<TilePos> middles;
    /// The middle of each team's own goal.
    std::array<Vec, 2> goals;
};

} // namespace marble
