#include "common/sim/decks.h"

#include "common/sim/floor_shapes.h"

namespace marble::inline sim {

Vec deck_centre(const Object& deck, Substeps time) {
    return to_vec(deck.points.front()) +
           (deck.kind == ObjectKind::Platform ? shuttle_offset(deck, time) : Vec{});
}

bool is_trapdoor_open(const Object& trapdoor, const World& world, Substeps time) {
    return trapdoor.channel != 0 ? openness(trapdoor, world, time) > 0.5_ratio : is_active(trapdoor, time);
}

const Object* platform_under(const Map& map, const World& world, Vec point) {
    const Object* found = nullptr;
    map.objects().visit_near(ObjectLayer::Decks, point, [&](const ObjectPart& part) {
        const Object& deck = *part.object;
        if (deck.kind == ObjectKind::Platform && is_on_deck(deck, deck_centre(deck, world.clock), point) &&
            !has_crumbled(deck, map, world.brink)) {
            found = &deck;
        }
    });
    return found;
}

Tile surface_below_decks(const Map& map, const World& world, Vec point) {
    const Cell& cell = map.cell(tile_under(point));
    if (!cell.has(ObjectLayer::Shapes)) {
        return world.tile(cell);
    }
    return world.brink != World::no_brink && map.remoteness(point) >= world.brink ? Tile::Drop
                                                                                  : map.surface(point);
}

Tile surface_at(const Map& map, const World& world, Vec point, Substeps time) {
    Tile tile = surface_below_decks(map, world, point);
    if (!map.cell(tile_under(point)).has(ObjectLayer::Decks)) {
        return tile;
    }
    bool is_carried = false;
    map.objects().visit_near(ObjectLayer::Decks, point, [&](const ObjectPart& part) {
        const Object& deck = *part.object;
        if (!is_on_deck(deck, deck_centre(deck, time), point)) {
            return;
        }
        const bool is_there = !has_crumbled(deck, map, world.brink);
        if (deck.kind == ObjectKind::Platform) {
            is_carried = is_carried || is_there;
        } else if (takes_paint(map.tile(tile_under(point)))) {
            tile = is_there && !is_trapdoor_open(deck, world, time) ? Tile::Floor : Tile::Drop;
        }
    });
    return is_carried ? Tile::Floor : tile;
}

} // namespace marble::inline sim
