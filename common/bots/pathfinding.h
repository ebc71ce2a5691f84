// Pathfinding on the navigation grid: flow fields to fixed goals, and A* from one place to another.
#pragma once

#include "common/base/inplace_vector.h"
#include "common/bots/nav_grid.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline bots {

/// The next points of a path, about half a tile apart. There is always at least one.
using Waypoints = std::span<const Vec>;

/// This many waypoints cover the distance that a marble at a bot's best speed needs to brake.
inline constexpr std::size_t max_waypoints = 26;

/// A path holds the waypoints, and all that a marble can roll before the next search.
using Path = InplaceVector<Vec, 64>;

/// A flow field holds, for every node, the best path to the nearest of some goals.
class FlowField {
public:
    struct Lookahead {
        Path waypoints;
        /// The cost is that of all that is left of the path.
        std::uint32_t cost;
        /// The path goes on by this link from the last waypoint.
        const NavLink* link = nullptr;
        /// The first channel whose switch the rest of the path needs, or zero.
        int channel = 0;
    };

    FlowField(const NavGrid& nav_grid, std::span<const NavGrid::Node> goals, Nerve nerve = Nerve::Daring);

    /// Returns the cost from the node nearest to `point`, which is the greatest there is if it has no path.
    std::uint32_t cost_at(Vec point, const NavGrid& nav_grid) const;

    /// Returns the next waypoints from `point`, or nothing if no goal can be reached from there.
    std::optional<Lookahead> from(Vec point, const NavGrid& nav_grid, const Terrain& terrain) const;

private:
    std::vector<std::uint32_t> costs_;
    /// Each node has the heading of the neighbour that comes next, or a link to take.
    std::vector<std::uint8_t> headings_;
    std::map<std::size_t, std::size_t> links_;
    std::vector<std::uint8_t> channels_;
};

std::vector<NavGrid::Node> nodes_on(std::span<const TilePos> tiles);
/// Returns the nodes in a row along the gate, `ahead` of it. A negative distance is before it.
std::vector<NavGrid::Node> nodes_along(const Segment& gate, Fixed ahead);

/// Returns the start of a path that avoids what the `terrain` has lost since the grid was baked. The search
/// is bounded; if it does not reach `to`, it gives the path to the nearest place that it found.
std::optional<Path> find_path(Vec from, Vec to, const NavGrid& nav_grid, const Terrain& terrain);

} // namespace marble::inline bots
