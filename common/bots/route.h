// The best way to the exit from everywhere on a map. It is worked out once and shared by all bots.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace marble {

/// Its nodes lie half a tile apart, which puts some on the middle line of every corridor.
class Route {
public:
    struct Node {
        int x = 0;
        int y = 0;
    };

    Route(const Map& map, const Tuning& tuning);

    static constexpr Vec position(Node node) { return {spacing * node.x, spacing * node.y}; }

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

    int width_;
    int height_;
    std::vector<std::uint32_t> costs_;
    /// Which of the eight neighbours comes next.
    std::vector<std::uint8_t> headings_;
};

} // namespace marble
