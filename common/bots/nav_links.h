// Off-mesh links: the ways across the navigation grid that ramps, teleporters and platforms add.
#pragma once

#include "common/sim/map.h"
#include "common/sim/object_set.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace marble::inline bots {

/// A platform counts as docked while it is this near to an end of its trip.
inline constexpr Fixed docking_slack = 2_px;

struct NavLink {
    /// It keeps the objects alive, since navigation data is shared among copies of a level, and may outlive
    /// its own.
    std::shared_ptr<const ObjectPart> part;
    Vec from;
    Vec to;
    /// The cost is in px of rolling that would take as long.
    std::uint32_t cost;
    /// A marble should reach `from` no faster than this.
    Fixed entry_speed;
};

/// A link goes one way. A ramp has several, side by side across its lip.
std::vector<NavLink> find_links(const Map& map);

} // namespace marble::inline bots
