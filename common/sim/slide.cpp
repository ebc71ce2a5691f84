#include "common/sim/slide.h"

#include <cassert>
#include <cstdlib>

namespace marble::inline sim {

Vec slide(Vec start, Vec move, Direction axis) {
    assert(axis != Direction{});
    assert(std::abs(axis.x) <= Direction::max_component && std::abs(axis.y) <= Direction::max_component);

    // Only the move is multiplied, so nothing depends on how far from the origin this happens.
    Vec along = projected(move, axis);

    // Rounding can leave the target just behind the line. One unit across the steeper direction mends that.
    if (cross(as_vec(axis), along) < 0) {
        if (std::abs(axis.y) > std::abs(axis.x)) {
            along.x.units += axis.y > 0 ? -1 : 1;
        } else {
            along.y.units += axis.x < 0 ? -1 : 1;
        }
    }
    return start + along;
}

} // namespace marble::inline sim
