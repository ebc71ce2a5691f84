// Colours and pictures in memory, which need no display.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::client {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
};

inline constexpr Color opaque_white{255, 255, 255};

struct Image {
    Image(unsigned columns, unsigned rows)
        : width(columns), height(rows), pixels(std::size_t{columns} * rows) {}

    Color& at(unsigned x, unsigned y) { return pixels[std::size_t{y} * width + x]; }
    Color at(unsigned x, unsigned y) const { return pixels[std::size_t{y} * width + x]; }

    unsigned width;
    unsigned height;
    /// The pixels run row by row, from the top.
    std::vector<Color> pixels;
};

} // namespace marble::client
