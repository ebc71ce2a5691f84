// The navigation grid: a graph of where a marble can roll. It is baked once for a map, and shared by all
// bots.
#pragma once

#include "common/bots/nav_costs.h"
#include "common/bots/nav_links.h"
#include "common/bots/terrain.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline bots {

/// How a bot weighs risk against time, where a course forks.
enum class Nerve : std::uint8_t { Daring, Careful };

/// The nodes lie half a tile apart, which puts some on the middle line of every corridor. A node that is too
/// near a line moves aside a little, which finds the gaps between lines.
class NavGrid {
public:
    static constexpr Fixed spacing = tile_size / 2;
    /// Opposite headings are two places apart, so flipping the second bit of an index turns round.
    static constexpr std::array<Direction, 8> headings{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

    struct Node {
        int x = 0;
        int y = 0;

        Node next(std::size_t heading) const { return {x + headings[heading].x, y + headings[heading].y}; }
    };

    /// Covers all that can be reached from the `starts`, by rolling and by the `links`.
    NavGrid(const Terrain& terrain, std::span<const Vec> starts, std::vector<NavLink> links = {});

    static Node nearest_node(Vec point) {
        return {(point.x + spacing / 2) / spacing, (point.y + spacing / 2) / spacing};
    }
    static Node middle_of(TilePos tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }
    /// Returns the links that can be reached.
    const std::vector<NavLink>& links() const { return links_; }
    /// Returns the channel whose switch must be on to pass the node, or zero.
    std::uint8_t channel(Node node) const { return spots_[index(node)].costs.channel; }

    std::size_t size() const { return spots_.size(); }
    std::size_t index(Node node) const {
        return static_cast<std::size_t>(node.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(node.x);
    }
    bool has(Node node) const { return contains(node) && spots_[index(node)].reached; }
    Vec position(Node node) const;

    bool leads_on(Node node, std::size_t heading) const {
        return ((spots_[index(node)].ways >> heading) & 1) != 0;
    }
    /// Returns about the length of the step in px, and more where it is slow or risky.
    std::uint32_t step_cost(Node node, std::size_t heading, Nerve nerve = Nerve::Daring) const;

    /// Returns, of the nodes that a marble at `point` can roll straight to, the one for which `cost(node)`
    /// and the way there add up to the least. Nodes with no cost are passed over.
    template <typename Cost>
    std::optional<Node> entry(const Terrain& terrain, Vec point, Cost cost) const;

private:
    struct Spot {
        bool reached = false;
        bool moved = false;
        /// There is a bit for each heading in which an edge leads on.
        std::uint8_t ways = 0;
        NavCosts costs{};
        /// No marble fits on the node. Finding that out is slow among many lines, so it is done once.
        bool blocked = false;
    };

    bool contains(Node node) const {
        return node.x >= 0 && node.y >= 0 && node.x < width_ && node.y < height_;
    }
    void spread(const Terrain& terrain, std::vector<Node>& open);
    /// Returns true if a marble can roll from `from` to the node, if need be after moving the node aside.
    bool reach(const Terrain& terrain, Vec from, Node node, std::vector<Node>& open);

    int width_;
    int height_;
    std::vector<Spot> spots_;
    std::map<std::size_t, Vec> moved_;
    std::vector<NavLink> links_;
};

template <typename Cost>
std::optional<NavGrid::Node> NavGrid::entry(const Terrain& terrain, Vec point, Cost cost) const {
    std::optional<Node> best;
    std::uint32_t best_total = 0;
    const Node corner{point.x / spacing, point.y / spacing};
    // The four nodes around the point nearly always do. In a nook, one of the next twelve does.
    for (int side = 2; side <= 4 && !best; side += 2) {
        for (int near = 0; near < side * side; ++near) {
            const Node node{corner.x + near % side + 1 - side / 2, corner.y + near / side + 1 - side / 2};
            const std::optional<std::uint32_t> onwards = has(node) ? cost(node) : std::nullopt;
            if (!onwards) {
                continue;
            }
            const std::uint32_t total =
                *onwards + static_cast<std::uint32_t>(whole_px(length(position(node) - point)));
            if ((!best || total < best_total) && terrain.can_roll(point, position(node), {})) {
                best = node;
                best_total = total;
            }
        }
    }
    return best;
}

} // namespace marble::inline bots
