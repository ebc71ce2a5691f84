// The best way to the exit from everywhere on a map. It is worked out once and shared by all bots.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace marble {

/// Its nodes lie half a tile apart, which puts some on the middle line of every corridor. A node
/// that is too near a line moves aside a little, which finds the gaps between lines.
class Route {
public:
    struct Node {
        int x = 0;
        int y = 0;
    };

    Route(const Map& map, const Tuning& tuning);

    Vec position(Node node) const;

    /// Where a marble at `point` best gets onto the route. Nothing if no exit can be reached from there.
    std::optional<Node> entry(const Map& map, const Tuning& tuning, Vec point) const;

    /// Nothing on an exit.
    std::optional<Node> next(Node node) const;

    /// What is left of the way: about its length in px, and more where it is slow or risky.
    std::uint32_t cost(Node node) const { return costs_[index(node)]; }

private:
    static constexpr Fixed spacing = tile_size / 2;

    bool contains(Node node) const {
        return node.x >= 0 && node.y >= 0 && node.x < width_ && node.y < height_;
    }
    std::size_t index(Node node) const {
        return static_cast<std::size_t>(node.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(node.x);
    }

    /// Whether a marble fits on the node, if need be after moving the node aside.
    bool make_room(const Map& map, const Tuning& tuning, Node node);

    int width_;
    int height_;
    std::vector<std::uint32_t> costs_;
    /// Which of the eight neighbours comes next.
    std::vector<std::uint8_t> headings_;
    std::map<std::size_t, Vec> moved_;
};

} // namespace marble
