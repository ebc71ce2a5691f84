// Turns quads into the two triangles that draw them.
#pragma once

#include "client/platform/graphics.h"

#include <array>
#include <vector>

namespace marble::client {

/// The corners run clockwise from the top left.
using Corners = std::array<Vec2, 4>;

inline Corners corners_of(Rect box, float scale = 1) {
    const Vec2 low = Vec2{box.left, box.top} * scale;
    const Vec2 high = low + Vec2{box.width, box.height} * scale;
    return {{low, {high.x, low.y}, high, {low.x, high.y}}};
}

inline Corners corners_of(const Texture& texture) {
    return corners_of({{}, texture.size});
}

/// Returns a rotated square. `along` leads from the centre to the middle of the right side.
inline Corners turned_square(Vec2 centre, Vec2 along) {
    const Vec2 side{-along.y, along.x};
    return {centre - along - side, centre + along - side, centre + along + side, centre - along + side};
}

/// Appends a quad whose colour fades from `top` to `bottom`.
inline void add_quad(std::vector<Vertex>& triangles, const Corners& place, const Corners& image, Color top,
                     Color bottom) {
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
        triangles.push_back({place[corner], corner < 2 ? top : bottom, image[corner]});
    }
}

inline void add_quad(std::vector<Vertex>& triangles, const Corners& place, const Corners& image, Color fill) {
    add_quad(triangles, place, image, fill, fill);
}

} // namespace marble::client
