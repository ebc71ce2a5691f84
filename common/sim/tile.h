// Every kind of tile, in the one table that the parser, the physics and the renderer work from.
#pragma once

#include "common/sim/fixed.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace marble::inline sim {

enum class Tile : std::uint8_t {
    Drop,
    Floor,
    Wall,
    Rough,
    Smooth,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown,
    Gem,
    Start,
    Exit,
    Checkpoint,
    Crumbling,
    Bumper,
    Heavy,
    Grip,
    Shock,
    Middle,
    Hill,
    Ball,
    OrangeStart,
    BlueStart,
    OrangeGoal,
    BlueGoal,
};

/// The kind of ground that a tile is to a marble that rolls onto it.
enum class Ground : std::uint8_t { None, Solid, Floor, Rough, Smooth };

/// The kind of sensor on a tile: what a marble gets from it by passing.
enum class Prize : std::uint8_t {
    None,
    /// A pickup lies on the tile's centre, for the first marble that touches it.
    Pickup,
    /// A trigger volume gives an event whenever a marble's centre comes onto the tile.
    Crossing,
};

/// What is painted on a tile, so that no two kinds differ by colour alone.
enum class Pattern : std::uint8_t {
    Plain,
    Block,
    Grit,
    Glints,
    Chevrons,
    Ring,
    Chequers,
    Flag,
    Cracks,
    Cross,
    Peak,
    Spot,
    Triangle,
    Square,
    Net,
    Mesh,
};

struct TileInfo {
    Tile tile;
    /// The first symbol is the tile's own character; the others are read as the same tile.
    std::string_view symbols;
    std::string_view name;
    Ground ground;
    std::uint32_t rgb;
    Pattern pattern;
    Prize prize = Prize::None;
    Direction arrow{};
    /// A tile that changes in play turns into this one, at the stage `changes_at`.
    std::optional<Tile> becomes{};
    std::uint8_t changes_at = 1;
};

constexpr TileInfo arrow_tile(Tile tile, std::string_view symbols, std::string_view name, Direction arrow) {
    return {tile, symbols, name, Ground::Floor, 0x6a4a9c, Pattern::Chevrons, Prize::None, arrow};
}

inline constexpr std::uint32_t floor_rgb = 0x46557a;

constexpr TileInfo pickup_tile(Tile tile, std::string_view symbols, std::string_view name) {
    return {tile, symbols, name, Ground::Floor, floor_rgb, Pattern::Plain, Prize::Pickup, {}, Tile::Floor};
}

inline constexpr std::array tile_table{
    TileInfo{Tile::Drop, ". ", "drop", Ground::None, 0x0b1020, Pattern::Plain},
    TileInfo{Tile::Floor, "_", "floor", Ground::Floor, floor_rgb, Pattern::Plain},
    TileInfo{Tile::Wall, "#", "wall", Ground::Solid, 0xc3cbe0, Pattern::Block},
    TileInfo{Tile::Rough, "~", "rough", Ground::Rough, 0xa87a44, Pattern::Grit},
    TileInfo{Tile::Smooth, "=", "smooth", Ground::Smooth, 0x58b4d8, Pattern::Glints},
    arrow_tile(Tile::ArrowLeft, "<", "arrow left", {-1, 0}),
    arrow_tile(Tile::ArrowRight, ">", "arrow right", {1, 0}),
    arrow_tile(Tile::ArrowUp, "^", "arrow up", {0, -1}),
    arrow_tile(Tile::ArrowDown, "vV", "arrow down", {0, 1}),
    pickup_tile(Tile::Gem, "oO", "gem"),
    TileInfo{Tile::Start, "Ss", "start", Ground::Floor, floor_rgb, Pattern::Ring},
    TileInfo{Tile::Exit, "Ee", "exit", Ground::Floor, 0x1c2030, Pattern::Chequers, Prize::Crossing},
    TileInfo{Tile::Checkpoint, "Cc", "checkpoint", Ground::Floor, 0x2b7480, Pattern::Flag, Prize::Crossing},
    TileInfo{Tile::Crumbling,
             "%",
             "crumbling floor",
             Ground::Floor,
             0x8c6a78,
             Pattern::Cracks,
             Prize::None,
             {},
             Tile::Drop,
             6},
    TileInfo{Tile::Bumper, "*", "bumper", Ground::Floor, floor_rgb, Pattern::Plain},
    pickup_tile(Tile::Heavy, "Ww", "heavy"),
    pickup_tile(Tile::Grip, "Gg", "grip"),
    pickup_tile(Tile::Shock, "Pp", "shock wave"),
    TileInfo{Tile::Middle, "+", "middle", Ground::Floor, floor_rgb, Pattern::Cross},
    TileInfo{Tile::Hill, "Hh", "hill", Ground::Floor, floor_rgb, Pattern::Peak},
    TileInfo{Tile::Ball, "Bb", "ball", Ground::Floor, floor_rgb, Pattern::Spot},
    TileInfo{Tile::OrangeStart, "1", "orange start", Ground::Floor, floor_rgb, Pattern::Triangle},
    TileInfo{Tile::BlueStart, "2", "blue start", Ground::Floor, floor_rgb, Pattern::Square},
    TileInfo{Tile::OrangeGoal, "[", "orange goal", Ground::Floor, 0xa8571a, Pattern::Net, Prize::Crossing},
    TileInfo{Tile::BlueGoal, "]", "blue goal", Ground::Floor, 0x1f62b8, Pattern::Mesh, Prize::Crossing},
};

inline constexpr std::array power_up_tiles{Tile::Heavy, Tile::Grip, Tile::Shock};

/// Marbles start on these tiles in a mode without teams.
inline constexpr std::array start_tiles{Tile::Start, Tile::OrangeStart, Tile::BlueStart};

constexpr const TileInfo& info(Tile tile) {
    return tile_table[static_cast<std::size_t>(tile)];
}

constexpr bool bears_marbles(Tile tile) {
    return info(tile).ground != Ground::None && info(tile).ground != Ground::Solid;
}

constexpr char symbol(Tile tile) {
    return info(tile).symbols.front();
}

} // namespace marble::inline sim
