// All the pictures in the game, painted by code. They are images, not textures, so they need no display.
#pragma once

#include "common/sim/tile.h"

#include <SFML/Graphics/Image.hpp>

namespace marble {

/// The ground alone. That of an arrow repeats along the arrow, so that it can be moved.
sf::Image paint_tile(const TileInfo& tile);
/// To go over any ground.
sf::Image paint_cracks();

/// What stands on a gem, power-up or bumper tile.
sf::Image paint_object(Tile tile);

// These are white, to be tinted.
sf::Image paint_disc();
sf::Image paint_glow();
/// It points to the right.
sf::Image paint_pointer();
sf::Image paint_crown();

} // namespace marble
