// Draws the part of the map that is in the target's view: tiles, ledges, lines and gems.
#pragma once

#include "client/view/sprites.h"
#include "common/rules/round.h"

#include <vector>

namespace marble {

class MapView {
public:
    MapView();

    /// `seconds` is any steady clock, for the things that move by themselves.
    void draw(sf::RenderTarget& target, const Setup& setup, const World& world, float seconds);

private:
    void add_tile(const Map& map, TilePos at);
    void add_gem(TilePos at, float radius, float seconds);
    void draw_lines(sf::RenderTarget& target, const Map& map, sf::FloatRect visible);

    /// One for each row of the tile table.
    std::vector<Sprites> tiles_;
    Sprites shading_;
    Sprites strokes_;
    Sprites glows_;
    Sprites gems_;
};

} // namespace marble
