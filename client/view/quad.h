// Turns quads into the two triangles that draw them.
#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <array>
#include <vector>

namespace marble::client {

/// The corners run clockwise from the top left.
using Corners = std::array<sf::Vector2f, 4>;

inline Corners corners_of(sf::FloatRect box, float scale = 1) {
    const sf::Vector2f low = sf::Vector2f{box.left, box.top} * scale;
    const sf::Vector2f high = low + sf::Vector2f{box.width, box.height} * scale;
    return {{low, {high.x, low.y}, high, {low.x, high.y}}};
}

inline Corners corners_of(const sf::Texture& texture) {
    return corners_of({{}, sf::Vector2f{texture.getSize()}});
}

/// Returns a rotated square. `along` leads from the centre to the middle of the right side.
inline Corners turned_square(sf::Vector2f centre, sf::Vector2f along) {
    const sf::Vector2f side{-along.y, along.x};
    return {centre - along - side, centre + along - side, centre + along + side, centre - along + side};
}

/// Appends a quad whose colour fades from `top` to `bottom`.
inline void add_quad(std::vector<sf::Vertex>& triangles, const Corners& place, const Corners& image,
                     sf::Color top, sf::Color bottom) {
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
        triangles.emplace_back(place[corner], corner < 2 ? top : bottom, image[corner]);
    }
}

inline void add_quad(std::vector<sf::Vertex>& triangles, const Corners& place, const Corners& image,
                     sf::Color fill) {
    add_quad(triangles, place, image, fill, fill);
}

} // namespace marble::client
