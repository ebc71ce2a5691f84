// Collects quads that share a texture, to draw them in one call.
#pragma once

#include "client/view/quad.h"
#include "common/level/in_px.h"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace marble::client {

inline float to_screen(Fixed length) {
    return static_cast<float>(in_px(length));
}

inline sf::Vector2f to_screen(Vec point) {
    return {to_screen(point.x), to_screen(point.y)};
}

inline float length(sf::Vector2f vector) {
    return std::hypot(vector.x, vector.y);
}

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

inline sf::Vector2f heading(float turns) {
    return {std::sin(turns * full_turn), -std::cos(turns * full_turn)};
}

/// Loads a texture with filtering and mipmaps, so that it looks well at any size.
void load_smooth(sf::Texture& texture, const sf::Image& image);

class SpriteBatch {
public:
    /// Makes a batch of plain colour, with no texture.
    SpriteBatch() = default;
    /// Creates a texture, so a window must exist.
    explicit SpriteBatch(const sf::Image& image, bool wraps = false);

    void add_square(sf::Vector2f centre, float half_size, sf::Color tint = sf::Color::White);
    /// Adds the image turned so that its right side points along `way`, which has a length of 1.
    void add_turned(sf::Vector2f centre, float half_size, sf::Vector2f way, sf::Color tint);
    /// Adds the image moved by `shift` of its size, and wrapped round.
    void add_shifted(sf::FloatRect box, sf::Vector2f shift);
    /// Adds a rectangle whose colour fades from `top` to `bottom`.
    void add_box(sf::FloatRect box, sf::Color top, sf::Color bottom);
    /// Stretches a round image into a stroke with round ends.
    void add_stroke(sf::Vector2f from, sf::Vector2f to, float half_width, sf::Color tint);

    /// Stretches a round image into a band with no ends, along part of a circle. Angles are in turns from the
    /// top.
    void add_arc(sf::Vector2f centre, float radius, float half_width, float from, float to, sf::Color tint);
    /// Stretches a round image into a band between two places, each with its own half width and tint.
    void add_band(const std::array<sf::Vector2f, 2>& places, const std::array<sf::Vector2f, 2>& sides,
                  const std::array<sf::Color, 2>& tints);

    /// Draws what was added, and forgets it.
    void flush(sf::RenderTarget& target, const sf::BlendMode& blend = sf::BlendAlpha);

private:
    sf::Texture texture_;
    Corners image_{};
    std::vector<sf::Vertex> vertices_;
};

} // namespace marble::client
