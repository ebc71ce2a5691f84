// Paints square images from functions of x and y, both running from -1 to 1.
#pragma once

#include "client/gfx/image.h"

#include <algorithm>
#include <cmath>

namespace marble::client {

/// A tile's image has four pixels to a px of the map, which stays sharp on a dense screen.
inline constexpr unsigned image_size = 128;

template <typename Shade>
Image paint(Shade shade, unsigned size = image_size) {
    const auto coordinate = [&](unsigned pixel) {
        return (static_cast<float>(pixel) + 0.5F) * 2 / static_cast<float>(size) - 1;
    };
    Image image{size, size};
    for (unsigned y = 0; y < size; ++y) {
        for (unsigned x = 0; x < size; ++x) {
            image.at(x, y) = shade(coordinate(x), coordinate(y));
        }
    }
    return image;
}

/// Returns 1 where the signed `distance` from a shape's outline is negative, and 0 where it is positive, with
/// a soft edge between.
inline float inside(float distance) {
    return std::clamp(0.5F - distance * image_size / 3, 0.F, 1.F);
}

/// Returns 1 within `half_width` of a shape's outline, and 0 elsewhere.
inline float along_outline(float distance, float half_width) {
    return inside(std::abs(distance) - half_width);
}

} // namespace marble::client
