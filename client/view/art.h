// All the pictures in the game, painted by code. They are images, not textures, so they need no display.
#pragma once

#include "common/sim/tile.h"

#include <SFML/Graphics/Image.hpp>

namespace marble {

sf::Image paint_tile(const TileInfo& tile);
sf::Image paint_gem();

// These are white, to be tinted.
sf::Image paint_sphere();
sf::Image paint_gloss();
sf::Image paint_disc();
sf::Image paint_glow();
sf::Image paint_ring();

} // namespace marble
