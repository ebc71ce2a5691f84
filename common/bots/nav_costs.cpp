#include "common/bots/nav_costs.h"

#include "common/level/object_reach.h"
#include "common/sim/fields.h"
#include "common/sim/pads.h"

namespace marble::inline bots {
namespace {

/// The costs before they are packed.
struct Tally {
    int delay = 0;
    int risk = 0;
    Vec push;
    int channel = 0;
};

void add_tiles(const Terrain& terrain, Vec point, Tally& tally) {
    const Cell& cell = terrain.map.cell(tile_under(point));
    tally.delay += info(terrain.map.surface(point)).ground == Ground::Rough ? 16 : 0;
    tally.delay += cell.walls != 0 || cell.line_count != 0 ? 3 : 0;
    tally.risk += terrain.near_drop(point, 20_px) ? 16 : 0;
    tally.risk += cell.tile == Tile::Crumbling ? 6 : 0;
    for_bumpers_near(terrain.map, tile_under(point),
                     [&](Vec bumper) { tally.risk += squared(bumper - point) < squared(36_px) ? 16 : 0; });
    tally.push = as_vec(info(cell.tile).arrow) * Tuning{}.arrow_push.units;
}

void add_bar(const ObjectPart& bar, Vec point, Tally& tally) {
    const Object& object = *bar.object;
    if (object.kind == ObjectKind::Door && object.reverse == 0) {
        tally.channel = object.channel;
        tally.risk += 30;
    } else if (object.kind == ObjectKind::Spinner && bar.number == 0) {
        // Going round with the arms is far easier than meeting them.
        const Vec outwards = point - bar.axis.from();
        tally.push += with_length({-outwards.y, outwards.x}, object.reverse != 0 ? -0.1_px : 0.1_px);
        tally.risk += squared(outwards) < squared(36_px) ? 20 : 4;
    } else if (object.kind != ObjectKind::Spinner) {
        tally.risk += 4;
    }
}

void add_objects(const Terrain& terrain, Vec point, Tally& tally) {
    const ObjectSet& objects = terrain.map.objects();
    objects.visit_near(ObjectLayer::Bars, point, [&](const ObjectPart& bar) {
        if (ever_touches(bar, point, terrain.tuning.marble_radius + 2_px)) {
            add_bar(bar, point, tally);
        }
    });
    objects.visit_near(ObjectLayer::Fields, point, [&](const ObjectPart& field) {
        const Vec push = field_push(field, point);
        tally.push += push;
        tally.risk += push != Vec{} && terrain.near_drop(point, 40_px) ? 4 : 0;
    });
    objects.visit_near(ObjectLayer::Pads, point, [&](const ObjectPart& pad) {
        const bool is_near = squared(point - pad.axis.from()) < squared(pad_radius + 12_px);
        tally.delay += pad.kind() == ObjectKind::Teleporter && is_near ? 30 : 0;
    });
    if (const Object* deck = deck_resting_at(terrain.map, point)) {
        tally.risk += 6;
        tally.channel = deck->reverse != 0 ? deck->channel : tally.channel;
    }
}

} // namespace

NavCosts costs_at(const Terrain& terrain, Vec point) {
    Tally tally;
    add_tiles(terrain, point, tally);
    if (terrain.map.has_objects()) {
        add_objects(terrain, point, tally);
    }
    const Vec push = with_length(tally.push, Fixed{100});
    return {static_cast<std::uint8_t>(std::min(tally.delay, 255)),
            static_cast<std::uint8_t>(std::min(tally.risk, 255)), static_cast<std::int8_t>(push.x.units),
            static_cast<std::int8_t>(push.y.units), static_cast<std::uint8_t>(tally.channel)};
}

} // namespace marble::inline bots
