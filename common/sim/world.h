// All that the physics changes. A world is a plain value: to save or restore one, copy it.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/map.h"
#include "common/sim/tick.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace marble::inline sim {

/// A marble's index in its world, and so a player's index in their arena.
using Slot = std::uint16_t;

enum class MarbleState : std::uint8_t {
    Absent,
    Rolling,
    Falling,
    Finished,
    /// The marble is off the map until the rules bring it back.
    Out,
};

constexpr bool is_in_play(MarbleState state) {
    return state == MarbleState::Rolling || state == MarbleState::Falling;
}

constexpr std::string_view state_name(MarbleState state) {
    constexpr std::array<std::string_view, 5> names{"absent", "rolling", "falling", "finished", "out"};
    return names[static_cast<std::size_t>(state)];
}

struct Marble {
    static constexpr std::uint8_t normal_mass = 16;

    Vec position{};
    Vec velocity{};
    MarbleState state = MarbleState::Absent;
    /// The mass is never zero.
    std::uint8_t mass = normal_mass;
    /// A ghost passes through other marbles, until it overlaps none.
    bool ghost = false;
    /// A marble with grip has twice the thrust, and takes no notice of the ground under it.
    bool grip = false;
    /// The ball trips no sensor but a goal.
    bool ball = false;
    /// A marble that a ramp has thrown is in the air for this many more ticks, of `flight` in all. It passes
    /// over drops, bars and other marbles.
    std::uint8_t air = 0;
    std::uint8_t flight = 0;
    /// For how many ticks the marble has lain on top of a bar.
    std::uint8_t time_on_bar = 0;
    /// Counts its teleports, so that a client can tell one from a fast roll. It wraps round.
    std::uint8_t teleports = 0;

    friend bool operator==(const Marble&, const Marble&) = default;
};

inline constexpr std::size_t max_loose_gems = 24;

/// What the switches of one channel have done, by the world's clock.
struct Channel {
    /// When its doors began to open, and when they will be shut again.
    Ticks on_since{};
    Ticks off_at{};

    friend bool operator==(const Channel&, const Channel&) = default;
};

struct World {
    static constexpr std::uint16_t no_brink = 0xffff;

    World() = default;
    World(const Map& map, std::size_t capacity) : marbles(capacity), tile_stages(map.changing_tiles()) {}

    /// Returns the tile as it is now, which is not always as the level drew it.
    Tile tile(const Cell& cell) const {
        const TileInfo& drawn = info(cell.tile);
        if (cell.remoteness >= brink && drawn.ground != Ground::Solid) {
            return Tile::Drop;
        }
        return cell.changes && tile_stages[cell.stage_index] >= drawn.changes_at ? *drawn.becomes : cell.tile;
    }
    bool has_gem(const Cell& cell) const { return tile(cell) == Tile::Gem; }
    /// Channels count from 1.
    Channel& channel(int number) { return channels[static_cast<std::size_t>(number - 1)]; }
    const Channel& channel(int number) const { return channels[static_cast<std::size_t>(number - 1)]; }

    /// Returns true if the cell's floor is about to go, or has gone.
    bool is_cracked(const Cell& cell) const {
        return cell.remoteness >= cracks ||
               (cell.tile == Tile::Crumbling && tile_stages[cell.stage_index] != 0);
    }

    /// There is one marble for each slot. The size never changes, so copying over a world of the same size
    /// allocates nothing.
    std::vector<Marble> marbles;
    /// How far each tile that changes in play has got. 0 is as the level draws it; a taken gem is 1.
    std::vector<std::uint8_t> tile_stages;
    /// Loose gems are those that the level did not place.
    std::array<std::optional<Vec>, max_loose_gems> loose_gems{};
    /// All floor at this `Cell::remoteness` or beyond has gone, and that from `cracks` on is next.
    std::uint16_t brink = no_brink;
    std::uint16_t cracks = no_brink;
    /// While the exits are closed, they are plain floor.
    bool exits_open = true;
    /// Objects move by this clock, which counts the steps. On a map without objects it stands still.
    Ticks clock{};
    std::array<Channel, max_channels> channels{};

    friend bool operator==(const World&, const World&) = default;
};

} // namespace marble::inline sim
