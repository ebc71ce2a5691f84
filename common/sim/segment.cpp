#include "common/sim/segment.h"

#include <initializer_list>

namespace marble::inline sim {
namespace {

constexpr std::int64_t quarter_turn = unit_scale / 4;

/// Sums the Taylor series of the sine, for an angle of up to a quarter turn.
Fixed sine(std::int64_t angle) {
    constexpr std::int64_t two_pi = 6'746'518'852;
    const std::int64_t radians = angle * two_pi / unit_scale;
    const std::int64_t square = radians * radians / unit_scale;
    std::int64_t sum = unit_scale;
    for (const int divisor : {10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3}) {
        sum = unit_scale - square * sum / unit_scale / divisor;
    }
    return {static_cast<std::int32_t>(radians * sum / unit_scale)};
}

Vec unit_from(Point from, Point to) {
    constexpr std::int64_t magnify = std::int64_t{1} << 16;
    const Vec axis = from == to ? as_vec({1, 0}) : as_vec({to.x - from.x, to.y - from.y});
    return scaled(axis, unit_scale * magnify, square_root(squared(axis) * magnify * magnify));
}

} // namespace

Vec unit_at(std::int64_t angle) {
    Vec unit{sine(quarter_turn - angle % quarter_turn), sine(angle % quarter_turn)};
    for (std::int64_t quarters = angle / quarter_turn; quarters > 0; --quarters) {
        unit = {-unit.y, unit.x};
    }
    return unit;
}

Segment::Segment(Point from, Point to)
    : from_(to_vec(from)), unit_(unit_from(from, to)), length_(along(to_vec(to))), to_(to_vec(to)) {}

} // namespace marble::inline sim
