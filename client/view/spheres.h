// Draws marbles as lit, patterned spheres, any number in one call.
#pragma once

#include "client/view/sprites.h"
#include "common/net/look.h"

#include <SFML/Graphics/Shader.hpp>

#include <optional>
#include <vector>

namespace marble {

/// Which way up a marble is: a unit quaternion.
struct Orientation {
    // Tilted a little, so that each pattern shows well at rest.
    float x = 0.14F;
    float y = 0.2F;
    float z = 0.3F;
    float w = 0.922F;

    /// Turns it as rolling over the floor would. `move` is in radii.
    void roll(sf::Vector2f move);
};

struct Sphere {
    sf::Vector2f centre;
    float radius = 0;
    /// Nothing for the football.
    std::optional<Look> look;
    Orientation orientation{};
    float opacity = 1;
    float darkness = 0;
};

class Spheres {
public:
    /// Needs a window to exist.
    Spheres();

    void add(const Sphere& sphere);
    void flush(sf::RenderTarget& target);

private:
    sf::Shader shader_;
    /// For a driver with no shaders: plain discs.
    std::optional<Sprites> discs_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace marble
