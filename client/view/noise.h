// Value noise and cellular noise for textures. Both repeat, so that a texture has no seam.
#pragma once

#include "client/gfx/geometry.h"

#include <cmath>
#include <cstdint>

namespace marble::client {

/// Returns a number from 0 to 1 that seems random, and is the same for the same arguments on every machine.
constexpr float lattice_hash(int x, int y, int seed = 0) {
    auto bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U ^
                static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 16U) / 0xffff;
}

/// Rounds down. It is several times as quick as `std::floor` without the newer instruction sets.
constexpr int floor_to_int(float value) {
    const int truncated = static_cast<int>(value);
    return value < static_cast<float>(truncated) ? truncated - 1 : truncated;
}

constexpr float fraction(float value) {
    return value - static_cast<float>(floor_to_int(value));
}

/// Returns the distance to the nearest whole number.
constexpr float from_grid(float value) {
    return std::min(fraction(value), 1 - fraction(value));
}

/// Returns 0 below `low`, 1 above `high`, and eases between them.
constexpr float smoothstep(float low, float high, float value) {
    const float share = std::clamp((value - low) / (high - low), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

/// Returns smooth noise from 0 to 1. In the unit square it has `columns` by `rows` cells, and then it
/// repeats. Both are powers of two.
constexpr float value_noise(Vec2 at, int columns, int rows, int seed = 0) {
    const Vec2 scaled{at.x * static_cast<float>(columns), at.y * static_cast<float>(rows)};
    const int x = floor_to_int(scaled.x);
    const int y = floor_to_int(scaled.y);
    const auto along_row = [&](int row) {
        const float left = lattice_hash(x & (columns - 1), row & (rows - 1), seed);
        const float right = lattice_hash((x + 1) & (columns - 1), row & (rows - 1), seed);
        return left + (right - left) * smoothstep(0, 1, fraction(scaled.x));
    };
    const float top = along_row(y);
    return top + (along_row(y + 1) - top) * smoothstep(0, 1, fraction(scaled.y));
}

/// Returns three octaves of `value_noise`, as for clouds.
constexpr float fractal_noise(Vec2 at, int cells, int seed = 0) {
    return (4 * value_noise(at, cells, cells, seed) + 2 * value_noise(at, 2 * cells, 2 * cells, seed + 1) +
            value_noise(at, 4 * cells, 4 * cells, seed + 2)) /
           7;
}

/// Distances are in cells.
struct CellSample {
    float to_centre = 9;
    float to_border = 9;
    /// Each cell has a number of its own, from 0 to 1.
    float id = 0;
};

/// Samples a Voronoi diagram with `cells` by `cells` points in the unit square. That is a power of two.
inline CellSample cellular_noise(Vec2 at, int cells, int seed = 0) {
    const Vec2 scaled = at * static_cast<float>(cells);
    CellSample sample;
    float second = sample.to_centre;
    for (int near = 0; near < 9; ++near) {
        const int x = floor_to_int(scaled.x) + near % 3 - 1;
        const int y = floor_to_int(scaled.y) + near / 3 - 1;
        const float id = lattice_hash(x & (cells - 1), y & (cells - 1), seed);
        const Vec2 offset = to_vec2(x, y) + Vec2{0.1F + 0.8F * id, 0.1F + 0.8F * fraction(id * 57)} - scaled;
        const float square = offset.x * offset.x + offset.y * offset.y;
        second = std::min(second, std::max(square, sample.to_centre));
        if (square < sample.to_centre) {
            sample = {square, 0, id};
        }
    }
    return {std::sqrt(sample.to_centre), std::sqrt(second) - std::sqrt(sample.to_centre), sample.id};
}

} // namespace marble::client
