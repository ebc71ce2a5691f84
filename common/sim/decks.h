// Decks are floor that moves or opens: platforms, which carry marbles, and trapdoors.
#pragma once

#include "common/sim/object_set.h"
#include "common/sim/schedule.h"

#include <utility>

namespace marble::inline sim {

inline constexpr Fixed max_platform_speed = 6_px;

/// Returns true if `point` is on the deck while that has its centre at `middle`.
inline bool is_on_deck(const Object& deck, Vec middle, Vec point) {
    return abs(point.x - middle.x) * 2 <= px(deck.width) && abs(point.y - middle.y) * 2 <= px(deck.height);
}

Vec deck_centre(const Object& deck, Substeps time);
bool is_trapdoor_open(const Object& trapdoor, const World& world, Substeps time);

/// Returns true once a sumo floor has crumbled as far as the deck's first point.
inline bool has_crumbled(const Object& deck, const Map& map, int brink) {
    return std::cmp_not_equal(brink, World::no_brink) &&
           std::cmp_greater_equal(map.remoteness(to_vec(deck.points.front())), brink);
}

/// Returns the platform that is under `point` now, or null.
const Object* platform_under(const Map& map, const World& world, Vec point);

/// Returns the tile whose ground lies at `point` at `time`: with floor shapes, with decks, and without the
/// floor that has crumbled by now.
Tile surface_at(const Map& map, const World& world, Vec point, Substeps time);

/// Returns the same for the present, and is quick where there are only tiles.
inline Tile surface_at(const Map& map, const World& world, Vec point) {
    const Cell& cell = map.cell(tile_under(point));
    return (cell.layers & (bit_of(ObjectLayer::Shapes) | bit_of(ObjectLayer::Decks))) == 0
               ? world.tile(cell)
               : surface_at(map, world, point, world.clock);
}

/// Returns the same without the decks.
Tile surface_below_decks(const Map& map, const World& world, Vec point);

} // namespace marble::inline sim
