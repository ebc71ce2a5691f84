#include "common/sim/fixed.h"

#include <bit>
#include <cassert>

namespace marble {

std::int64_t square_root(std::int64_t value) {
    assert(value >= 0);
    if (value < 2) {
        return value;
    }
    // Newton's method falls steadily from any guess that is too large.
    const int bits = 64 - std::countl_zero(static_cast<std::uint64_t>(value));
    std::int64_t root = std::int64_t{1} << ((bits + 1) / 2);
    for (;;) {
        const std::int64_t next = (root + value / root) / 2;
        if (next >= root) {
            return root;
        }
        root = next;
    }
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

} // namespace marble
