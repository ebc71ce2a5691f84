// All the pictures in the game, painted by code. They are images, not textures, so they need no display.
#pragma once

#include "client/gfx/image.h"
#include "common/sim/tile.h"

namespace marble::client {

/// Paints the ground alone. An arrow's repeats along the arrow, so that it can be scrolled.
Image paint_tile(const TileInfo& tile);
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

} // namespace marble::client
