#include "common/bots/terrain.h"

#include "common/level/object_reach.h"
#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/sweep.h"

#include <algorithm>

namespace marble::inline bots {
namespace {

constexpr Fixed sample_spacing = 8_px;
/// A trapdoor counts as open for this long before it is.
constexpr Ticks trapdoor_warning{70};

} // namespace

bool Terrain::is_drop(Vec point) const {
    const Cell& cell = map.cell(tile_under(point));
    if (cell.has(ObjectLayer::Decks) && (world == nullptr || is_timed) &&
        deck_resting_at(map, point) != nullptr) {
        return false;
    }
    if (world == nullptr || info(cell.tile).ground == Ground::Solid) {
        return map.surface(point) == Tile::Drop;
    }
    if (surface_at(map, *world, point) == Tile::Drop ||
        (cell.has(ObjectLayer::Decks) &&
         surface_at(map, *world, point, world->clock + trapdoor_warning) == Tile::Drop)) {
        return true;
    }
    // Crumbling floor that has only just cracked lasts long enough to cross.
    return (world->cracks != World::no_brink && map.remoteness(point) >= world->cracks) ||
           (cell.tile == Tile::Crumbling &&
            world->tile_stages[cell.stage_index] >= info(cell.tile).changes_at - 1);
}

bool Terrain::is_barred(Vec point) const {
    if (!map.cell(tile_under(point)).has(ObjectLayer::Bars)) {
        return false;
    }
    const Fixed reach = tuning.marble_radius + bar_radius - 2_px;
    bool barred = false;
    map.objects().visit_near(ObjectLayer::Bars, point, [&](const ObjectPart& bar) {
        if (bar.kind() == ObjectKind::Door && world != nullptr && !is_timed) {
            barred = barred || bar_at(bar, *world, world->clock).is_within(point, reach);
        } else if (bar.kind() == ObjectKind::Door) {
            barred = barred || squared(point - bar.axis.from()) < squared(reach);
        } else if (bar.kind() != ObjectKind::Slider) {
            barred = barred || bar.axis.is_within(point, reach); // A spinner's axis is its hub.
        }
    });
    return barred;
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
        if (near_drop(next, margin) || is_barred(next) || sweep_to_walls(map, tuning, at, next - at)) {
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
        if (is_barred(from + stride) || sweep_to_walls(map, tuning, from, stride)) {
            break;
        }
    }
    return limit;
}

} // namespace marble::inline bots
