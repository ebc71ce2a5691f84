// All that the physics changes. A world is a plain value: to save or restore one, copy it.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace marble {

/// A marble's place in its world, and so a player's place in their arena.
using Slot = std::uint16_t;

enum class MarbleState : std::uint8_t { Absent, Rolling, Falling, Finished };

constexpr std::string_view state_name(MarbleState state) {
    constexpr std::array<std::string_view, 4> names{"absent", "rolling", "falling", "finished"};
    return names[static_cast<std::size_t>(state)];
}

struct Marble {
    static constexpr std::uint8_t normal_mass = 16;

    Vec position{};
    Vec velocity{};
    MarbleState state = MarbleState::Absent;
    /// Never zero.
    std::uint8_t mass = normal_mass;
    /// Passes through other marbles, until it overlaps none.
    bool ghost = false;

    friend bool operator==(const Marble&, const Marble&) = default;
};

struct World {
    World() = default;
    World(const Map& map, std::size_t capacity) : marbles(capacity), tile_stages(map.changing_tiles()) {}

    /// The tile as it is now, which is not always as the level drew it.
    Tile tile(const Cell& cell) const {
        const std::optional<Tile> becomes = info(cell.tile).becomes;
        return becomes && tile_stages[cell.stage_index] != 0 ? *becomes : cell.tile;
    }
    bool has_gem(const Cell& cell) const { return tile(cell) == Tile::Gem; }

    /// One per slot. The size never changes, so copying over a world of the same size allocates nothing.
    std::vector<Marble> marbles;
    /// How far each tile that changes in play has got. 0 is as the level draws it; a taken gem is 1.
    std::vector<std::uint8_t> tile_stages;

    friend bool operator==(const World&, const World&) = default;
};

} // namespace marble
