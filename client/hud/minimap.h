// The whole of a map that is too large for the screen, in a corner.
#pragma once

#include "client/hud/hud_context.h"

#include <SFML/Graphics/Texture.hpp>

namespace marble::client {

class Minimap {
public:
    explicit Minimap(const Map& map);

    /// Draws the minimap with its bottom right at `corner`.
    void draw(const HudContext& context, sf::Vector2f corner) const;

private:
    sf::Texture texture_;
};

} // namespace marble::client
