// Floor shapes give the floor round and slanted edges. They paint a ground over the tiles, the later over the
// earlier.
#pragma once

#include "common/sim/object_set.h"
#include "common/sim/tile.h"

#include <array>
#include <optional>

namespace marble::inline sim {

/// The grounds that a shape can have.
inline constexpr std::array paint_tiles{Tile::Floor, Tile::Rough, Tile::Smooth, Tile::Drop};

/// Returns true for plain ground, and for tiles that only mark a place or hold a thing. The others, such as
/// walls and arrows, stay as they are under a shape.
constexpr bool takes_paint(Tile tile) {
    const TileInfo& kind = info(tile);
    return kind.ground != Ground::Solid && kind.arrow == Direction{} && kind.prize != Prize::Crossing &&
           tile != Tile::Crumbling;
}

/// What the shapes make of a whole tile.
struct TilePaint {
    enum class Cover : std::uint8_t { None, Whole, Partial };

    Cover cover = Cover::None;
    /// A whole tile has this ground.
    Tile ground = Tile::Drop;
};

/// It is conservative: a tile that an outline only comes near may count as partly covered.
TilePaint paint_of_tile(const ObjectSet& objects, TilePos tile);

/// Returns the ground of the last shape that covers `point`.
std::optional<Tile> paint_at(const ObjectSet& objects, Vec point);

} // namespace marble::inline sim
