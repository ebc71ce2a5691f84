// Collects quads that share a texture, to draw them in one call.
#pragma once

#include "common/level/in_px.h"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <array>
#include <vector>

namespace marble {

inline float to_screen(Fixed length) {
    return static_cast<float>(in_px(length));
}

inline sf::Vector2f to_screen(Vec point) {
    return {to_screen(point.x), to_screen(point.y)};
}

class Sprites {
public:
    /// For plain colour.
    Sprites() = default;
    /// Needs a window to exist.
    explicit Sprites(const sf::Image& image);

    void add_square(sf::Vector2f centre, float half_size, sf::Color tint = sf::Color::White);
    /// Fades from `top` to `bottom`.
    void add_box(sf::FloatRect box, sf::Color top, sf::Color bottom);
    /// Stretches a round image into a stroke with round ends.
    void add_stroke(sf::Vector2f from, sf::Vector2f to, float half_width, sf::Color tint);

    /// Draws what was added, and forgets it.
    void flush(sf::RenderTarget& target);

private:
    /// Corners go clockwise from the top left. `left` and `right` pick a part of the image, from 0 to 1.
    void add_quad(const std::array<sf::Vector2f, 4>& corners, float left, float right, sf::Color top,
                  sf::Color bottom);

    sf::Texture texture_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace marble
