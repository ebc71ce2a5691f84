// The whole of a map that is too large for the screen, in a corner.
#pragma once

#include "client/hud/board.h"

#include <SFML/Graphics/Texture.hpp>

namespace marble {

class Minimap {
public:
    explicit Minimap(const Map& map);

    /// `corner` is its bottom right.
    void draw(const Board& board, sf::Vector2f corner) const;

private:
    sf::Texture texture_;
};

} // namespace marble
