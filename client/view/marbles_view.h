// Draws the marbles of a scene.
#pragma once

#include "client/core/game.h"
#include "client/view/sprites.h"

namespace marble {

class MarblesView {
public:
    MarblesView();

    /// Call it before the map is drawn, so that they sink below the floor.
    void draw_falling(sf::RenderTarget& target, const Game& game, const Scene& scene);
    void draw_on_floor(sf::RenderTarget& target, const Game& game, const Scene& scene);
    /// Rings where the newest snapshot has the marbles.
    void draw_ghosts(sf::RenderTarget& target, const Game& game);

private:
    void add(const Game& game, const DrawnMarble& marble, Slot slot);
    void flush(sf::RenderTarget& target);

    Sprites shadows_;
    Sprites rings_;
    Sprites spheres_;
    Sprites gloss_;
};

} // namespace marble
