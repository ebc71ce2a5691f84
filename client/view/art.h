// All the pictures in the game, painted by code. They are images, not textures, so they need no display.
#pragma once

#include "client/gfx/image.h"
#include "common/sim/floor_shapes.h"

namespace marble::client {

/// Returns the tile whose picture is the ground of `tile`. One that marks a place or holds a thing lies on
/// floor.
constexpr Tile ground_of(Tile tile) {
    return takes_paint(tile) && info(tile).ground == Ground::Floor ? Tile::Floor : tile;
}

/// Returns true if the tile has a mark, which goes over any ground.
constexpr bool has_mark(Tile tile) {
    return ground_of(tile) != tile && info(tile).pattern != Pattern::Plain;
}

/// Paints the ground alone. An arrow's repeats along the arrow, so that it can be scrolled.
Image paint_tile(const TileInfo& tile);
Image paint_mark(Tile tile);
/// Paints cracks that can go over any ground.
Image paint_cracks();

/// Paints what stands on a gem, power-up or bumper tile.
Image paint_object(Tile tile);

// These images are white, to be tinted.
Image paint_disc();
Image paint_glow();
/// Paints an arrowhead that points to the right.
Image paint_pointer();
Image paint_crown();
Image paint_star();

/// Paints the game's name, with a clear square on its left for a marble.
Image paint_logo();
/// Paints the window's icon, which is the one of the packages.
Image paint_icon();

} // namespace marble::client
