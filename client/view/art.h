// All the pictures in the game, painted by code. They are images, not textures, so they need no display.
#pragma once

#include "common/sim/tile.h"

#include <SFML/Graphics/Image.hpp>

namespace marble::client {

/// Paints the ground alone. An arrow's repeats along the arrow, so that it can be scrolled.
sf::Image paint_tile(const TileInfo& tile);
/// Paints cracks that can go over any ground.
sf::Image paint_cracks();

/// Paints what stands on a gem, power-up or bumper tile.
sf::Image paint_object(Tile tile);

// These images are white, to be tinted.
sf::Image paint_disc();
sf::Image paint_glow();
/// Paints an arrowhead that points to the right.
sf::Image paint_pointer();
sf::Image paint_crown();

} // namespace marble::client
