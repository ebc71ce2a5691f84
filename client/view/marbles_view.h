// Draws the marbles: how they have rolled, their trails and shadows, and the rings that show their state.
#pragma once

#include "client/core/sight.h"
#include "client/view/spheres.h"

#include <deque>
#include <vector>

namespace marble {

/// In a team, the team's colour with the player's own pattern. Nothing for the ball.
std::optional<Look> look_of(const Sight& sight, Slot slot);
sf::Color accent_of(const Sight& sight, Slot slot, float opacity = 1);

class MarblesView {
public:
    MarblesView();

    /// Once per frame, before drawing.
    void update(const Sight& sight, float seconds);

    /// Call it before the map is drawn, so that they sink below the floor.
    void draw_falling(sf::RenderTarget& target, const Sight& sight);
    void draw_on_floor(sf::RenderTarget& target, const Sight& sight);
    /// Rings where `round` has the marbles.
    void draw_outlines(sf::RenderTarget& target, const Sight& sight, const Round& round);

private:
    struct Footprint {
        sf::Vector2f place;
        float made_at;
        float strength;
    };

    struct Memory {
        DrawnMarble last;
        Orientation orientation;
        std::deque<Footprint> trail;
    };

    void add_sphere(const Sight& sight, Slot slot);
    void add_trail(const Sight& sight, Slot slot);
    void add_rings(const Sight& sight, Slot slot);

    std::vector<Memory> memories_;
    float seconds_ = 0;
    Sprites glows_;
    Sprites strokes_;
    Spheres spheres_;
};

} // namespace marble
