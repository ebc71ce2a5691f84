#include "common/bots/terrain.h"

#include "common/sim/sweep.h"

#include <algorithm>

namespace marble {
namespace {

constexpr Fixed sample_spacing = 8_px;

} // namespace

bool near_drop(const Map& map, Vec point, Fixed margin) {
    for (const Fixed x : {-margin, margin}) {
        for (const Fixed y : {-margin, margin}) {
            if (info(map.tile(tile_under(point + Vec{x, y}))).ground == Ground::None) {
                return true;
            }
        }
    }
    return false;
}

bool can_roll(const Map& map, const Tuning& tuning, Vec from, Vec to, Fixed margin) {
    const Vec way = to - from;
    const int samples = (std::max(abs(way.x), abs(way.y)) - Fixed{1}) / sample_spacing + 1;
    Vec at = from;
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec next = from + scaled(way, sample, samples);
        if (near_drop(map, next, margin) || sweep_to_walls(map, tuning, at, next - at)) {
            return false;
        }
        at = next;
    }
    return true;
}

} // namespace marble
