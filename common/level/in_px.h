// Fixed-point lengths as ordinary numbers, for drawing and printing. It is kept out of the physics and the
// rules, where floating point would make machines disagree.
#pragma once

#include "common/sim/fixed.h"

namespace marble::inline level {

constexpr double in_px(Fixed length) {
    return static_cast<double>(length.units) / fixed_scale;
}

} // namespace marble::inline level
