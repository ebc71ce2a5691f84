#include "common/bots/terrain.h"

#include "common/sim/sweep.h"

#include <algorithm>

namespace marble::inline bots {
namespace {

constexpr Fixed sample_spacing = 8_px;

} // namespace

bool Terrain::is_drop(Vec point) const {
    const Cell& cell = map.cell(tile_under(point));
    if (world == nullptr || info(cell.tile).ground == Ground::Solid) {
        return cell.tile == Tile::Drop;
    }
    // Crumbling floor that has only just cracked lasts long enough to cross.
    return world->tile(cell) == Tile::Drop || cell.remoteness >= world->cracks ||
           (cell.tile == Tile::Crumbling &&
            world->tile_stages[cell.stage_index] >= info(cell.tile).changes_at - 1);
}

bool Terrain::near_drop(Vec point, Fixed margin) const {
    return is_drop(point + Vec{-margin, -margin}) || is_drop(point + Vec{margin, -margin}) ||
           is_drop(point + Vec{-margin, margin}) || is_drop(point + Vec{margin, margin});
}

bool Terrain::can_roll(Vec from, Vec to, Fixed margin) const {
    const Vec way = to - from;
    const int samples = (std::max(abs(way.x), abs(way.y)) - Fixed{1}) / sample_spacing + 1;
    Vec at = from;
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec next = from + scaled(way, sample, samples);
        if (near_drop(next, margin) || sweep_to_walls(map, tuning, at, next - at)) {
            return false;
        }
        at = next;
    }
    return true;
}

Fixed Terrain::room_ahead(Vec from, Vec way, Fixed limit) const {
    const Vec stride = with_length(way, sample_spacing);
    for (Fixed room{}; room < limit && stride != Vec{}; room = room + sample_spacing, from += stride) {
        if (is_drop(from + stride)) {
            return room;
        }
        if (sweep_to_walls(map, tuning, from, stride)) {
            break;
        }
    }
    return limit;
}

} // namespace marble::inline bots
