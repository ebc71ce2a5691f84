#include "common/sim/fixed.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>

namespace marble::inline sim {

namespace {

/// For each number of eight bits, sixteen times the root of the next, rounded up.
constexpr auto rough_roots = [] {
    std::array<std::uint16_t, 256> roots{};
    std::uint16_t root = 0;
    for (std::size_t number = 0; number < roots.size(); ++number) {
        while (std::size_t{root} * root < (number + 1) * 256) {
            ++root;
        }
        roots[number] = root;
    }
    return roots;
}();

} // namespace

std::int64_t square_root(std::int64_t value) {
    assert(value >= 0);
    if (value == 0) {
        return 0;
    }
    // The leading bits give a guess that is too large by less than 2%. Each step of Newton's method doubles
    // the digits that are right, and never goes below the root.
    const auto square = static_cast<std::uint64_t>(value);
    const int half_shift = std::max(64 - std::countl_zero(square) - 7, 0) / 2;
    std::uint64_t root =
        (std::uint64_t{rough_roots[static_cast<std::size_t>(square >> (2 * half_shift))]} << half_shift) /
            16 +
        1;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return static_cast<std::int64_t>(root);
}

Fixed length(Vec a) {
    return {static_cast<std::int32_t>(square_root(squared(a)))};
}

Vec with_length(Vec direction, Fixed wanted) {
    const std::int64_t square = squared(direction);
    if (square == 0) {
        return {};
    }
    // A short vector has few digits in its length, so take the root of a magnified one.
    const std::int64_t magnify = square < (std::int64_t{1} << 38) ? 4096 : 1;
    return scaled(direction, wanted.units * magnify, square_root(square * magnify * magnify));
}

} // namespace marble::inline sim
