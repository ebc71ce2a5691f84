// Every kind of tile, in the one table that the parser, the physics and the renderer work from.
#pragma once

#include "common/sim/fixed.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace marble {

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
};

/// What a tile is to a marble that rolls onto it.
enum class Ground : std::uint8_t { None, Solid, Floor, Rough, Smooth };

/// What is painted on a tile, so that no two kinds differ by colour alone.
enum class Pattern : std::uint8_t { Plain, Block, Grit, Glints, Chevrons, Ring, Chequers, Flag };

struct TileInfo {
    Tile tile;
    /// The first is the tile's own character; the others are read as the same tile.
    std::string_view symbols;
    std::string_view name;
    Ground ground;
    std::uint32_t rgb;
    Pattern pattern;
    Direction arrow{};
    /// For a tile that changes in play: what it turns into.
    std::optional<Tile> becomes{};
};

inline constexpr std::array tile_table{
    TileInfo{Tile::Drop, ". ", "drop", Ground::None, 0x0b1020, Pattern::Plain},
    TileInfo{Tile::Floor, "_", "floor", Ground::Floor, 0x46557a, Pattern::Plain},
    TileInfo{Tile::Wall, "#", "wall", Ground::Solid, 0xc3cbe0, Pattern::Block},
    TileInfo{Tile::Rough, "~", "rough", Ground::Rough, 0xa87a44, Pattern::Grit},
    TileInfo{Tile::Smooth, "=", "smooth", Ground::Smooth, 0x58b4d8, Pattern::Glints},
    TileInfo{Tile::ArrowLeft, "<", "arrow left", Ground::Floor, 0x6a4a9c, Pattern::Chevrons, {-1, 0}},
    TileInfo{Tile::ArrowRight, ">", "arrow right", Ground::Floor, 0x6a4a9c, Pattern::Chevrons, {1, 0}},
    TileInfo{Tile::ArrowUp, "^", "arrow up", Ground::Floor, 0x6a4a9c, Pattern::Chevrons, {0, -1}},
    TileInfo{Tile::ArrowDown, "vV", "arrow down", Ground::Floor, 0x6a4a9c, Pattern::Chevrons, {0, 1}},
    TileInfo{Tile::Gem, "oO", "gem", Ground::Floor, 0x46557a, Pattern::Plain, {}, Tile::Floor},
    TileInfo{Tile::Start, "Ss", "start", Ground::Floor, 0x2f7d5b, Pattern::Ring},
    TileInfo{Tile::Exit, "Ee", "exit", Ground::Floor, 0x1c2030, Pattern::Chequers},
    TileInfo{Tile::Checkpoint, "Cc", "checkpoint", Ground::Floor, 0x2b7480, Pattern::Flag},
};

constexpr const TileInfo& info(Tile tile) {
    return tile_table[static_cast<std::size_t>(tile)];
}

constexpr char symbol(Tile tile) {
    return info(tile).symbols.front();
}

} // namespace marble
