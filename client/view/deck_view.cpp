// The pictures of platforms and trapdoors.
#include "client/view/objects_view.h"
#include "common/level/object_colours.h"
#include "common/sim/decks.h"

namespace marble::client {
namespace {

/// A timed trapdoor rattles for this long before it opens, and its leaves swing for this long.
constexpr Ticks rattle_time{80};
constexpr Ticks swing_time{8};

Rect box_of(const Object& deck, Vec2 centre) {
    const Vec2 size = to_vec2(deck.width, deck.height);
    return {centre - size / 2, size};
}

void add_plate(Rect box, Color rim, Color face, SpriteBatch& flat) {
    constexpr float rim_width = 3;
    flat.add_box(box, rim, rim);
    if (box.width > 2 * rim_width) {
        flat.add_box({box.left + rim_width, box.top + rim_width, box.width - 2 * rim_width,
                      box.height - 2 * rim_width},
                     face, blend(face, rgb::panel, 0.2F));
    }
}

void add_platform(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& deck = *part.object;
    const Color tint = colour(object_rgb(deck));
    const Vec2 centre = to_screen(deck_centre(deck, scene.time));
    const Rect box = box_of(deck, centre);
    brushes.add_strip(to_screen(part.axis.from()), to_screen(part.axis.to()), 3,
                      colour(object_rgb(deck), 0.3F), colour(object_rgb(deck), 0.3F));
    brushes.flat.add_box({box.left, box.top + box.height, box.width, 9}, blend(tint, rgb::panel, 0.6F),
                         blend(tint, rgb::panel, 0.85F));
    add_plate(box, blend(tint, rgb::white, 0.45F), blend(tint, rgb::panel, 0.35F), brushes.flat);

    // The arrows point the way that it goes next, and light up as it is about to.
    const Vec2 soon = to_screen(deck_centre(deck, scene.time + Ticks{deck.pause + 5})) - centre;
    const bool is_leaving = deck_centre(deck, scene.time + Ticks{40}) != deck_centre(deck, scene.time);
    if (const float distance = length(soon); distance > 0) {
        const bool moves = deck_centre(deck, scene.time + Ticks{1}) != deck_centre(deck, scene.time);
        const Vec2 step = to_screen(deck_centre(deck, scene.time + Ticks{1})) - centre;
        const Vec2 way = moves ? step / length(step) : soon / distance;
        for (const float ahead : {0.F, 14.F}) {
            brushes.add_chevron(centre + way * ahead, way, 12,
                                colour(rgb::white, is_leaving ? 0.75F : 0.25F));
        }
    }
}

/// Returns how far the leaves have swung, from 0 to 1. They are wide open whenever a marble would fall.
float trapdoor_gap(const Object& deck, const ObjectScene& scene) {
    if (deck.channel != 0) {
        return std::min(2 * static_cast<float>(openness(deck, scene.world, scene.time).parts) / fixed_scale,
                        1.F);
    }
    const Substeps cycle = Ticks{deck.pause + deck.duration};
    const Substeps at = time_in_cycle(deck, cycle, scene.time);
    const Substeps shut_for = std::min<Substeps>(at, Ticks{deck.pause} - at);
    return std::clamp(1 - static_cast<float>(FractionalTicks{shut_for} / swing_time), 0.F, 1.F);
}

void add_trapdoor(const Object& deck, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Vec2 centre = to_screen(to_vec(deck.points.front()));
    const bool rattles = is_trapdoor_open(deck, scene.world, scene.time + rattle_time) &&
                         !is_trapdoor_open(deck, scene.world, scene.time);
    const Rect box = box_of(deck, centre + (rattles ? heading(11 * scene.seconds) : Vec2{}));
    const float leaf = std::max(box.width / 2 * (1 - trapdoor_gap(deck, scene)), 3.F);
    const Color rim = blend(colour(object_rgb(deck)), rgb::warning, rattles ? 0.8F : 0);
    for (const float left : {box.left, box.left + box.width - leaf}) {
        add_plate({left, box.top, leaf, box.height}, rim, blend(rim, rgb::sheet, rattles ? 0.4F : 0.62F),
                  brushes.flat);
        for (int plank = 1; plank < deck.height / 16; ++plank) {
            const float y = box.top + box.height * static_cast<float>(plank) / std::floor(box.height / 16);
            brushes.flat.add_box({left, y, leaf, 1.2F}, colour(rgb::panel, 0.4F), colour(rgb::panel, 0.4F));
        }
    }
    if (deck.channel != 0) {
        brushes.labels.push_back({centre, std::to_string(deck.channel)});
    }
}

} // namespace

void add_deck(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& deck = *part.object;
    if (has_crumbled(deck, scene.map, scene.world.brink)) {
        return;
    }
    if (deck.kind == ObjectKind::Platform) {
        add_platform(part, scene, brushes);
    } else {
        add_trapdoor(deck, scene, brushes);
    }
    if (has_crumbled(deck, scene.map, scene.world.cracks)) {
        const Color alarm = colour(rgb::warning, 0.4F + 0.2F * std::sin(20 * scene.seconds));
        brushes.flat.add_box(box_of(deck, to_screen(deck_centre(deck, scene.time))), alarm, alarm);
    }
}

} // namespace marble::client
