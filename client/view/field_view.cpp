// The pictures of force fields. What blows or pulls has streaks that move, and what slopes has shading.
#include "client/view/floor_mesh.h"
#include "client/view/objects_view.h"
#include "common/base/random.h"
#include "common/level/object_colours.h"
#include "common/sim/schedule.h"

namespace marble::client {
namespace {

/// A fan or a magnet shows faintly for this long before it starts.
constexpr Ticks warm_up{50};
constexpr int most_marks_a_side = 24;

float activity(const Object& field, const ObjectScene& scene) {
    if (is_active(field, scene.time)) {
        return 1;
    }
    return is_active(field, scene.time + warm_up) ? 0.3F : 0;
}

/// Adds a chevron that is painted on the floor, unless there is none.
void add_floor_chevron(Vec place, Vec2 way, const ObjectScene& scene, ObjectBrushes& brushes) {
    if (drawn_ground_at(scene.map, scene.world, place) != Tile::Drop) {
        brushes.add_chevron(to_screen(place) + way * 4, way, 9, colour(rgb::white, 0.3F));
    }
}

void add_fan(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& fan = *part.object;
    const Vec2 from = to_screen(part.axis.from());
    const Vec2 way = to_screen(part.axis.forwards(1_px));
    const Vec2 aside = Vec2{-way.y, way.x} * static_cast<float>(fan.width);
    const float reach = to_screen(part.axis.length());
    const float strength = activity(fan, scene);
    const std::uint32_t tint = object_rgb(fan);
    brushes.add_strip(from, to_screen(part.axis.to()), static_cast<float>(fan.width),
                      colour(tint, 0.06F + 0.16F * strength), colour(tint, 0.03F + 0.04F * strength));
    Random random{static_cast<std::uint64_t>(fan.points.front().x)};
    for (int streak = std::min(fan.width * static_cast<int>(reach) / 1400 + 3, 80); streak > 0; --streak) {
        const float across = static_cast<float>(random.between(-46, 46)) / 100;
        const float done =
            std::fmod(scene.seconds * 420 / reach + static_cast<float>(random.between(0, 999)) / 1000, 1.F);
        const Vec2 head = from + aside * across + way * (done * reach);
        brushes.strokes.add_stroke(head - way * std::min(26.F, done * reach), head, 1.3F,
                                   colour(tint, strength * 2.4F * done * (1 - done)));
    }
    brushes.add_strip(from - way * 14, from, static_cast<float>(fan.width) + 6, colour(0x39466f),
                      colour(0x6f7ba0));
    const int rotors = std::clamp(fan.width / 32, 1, most_marks_a_side);
    for (int rotor = 0; rotor < rotors; ++rotor) {
        const Vec2 hub =
            from - way * 7 + aside * ((static_cast<float>(rotor) + 0.5F) / static_cast<float>(rotors) - 0.5F);
        const Vec2 blade =
            Vec2{-way.y, way.x} * (13 * (strength > 0 ? std::sin(40 * strength * scene.seconds) : 1));
        brushes.strokes.add_stroke(hub - blade, hub + blade, 3, colour(tint));
    }
}

void add_slope(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const int width = part.object->width;
    brushes.add_strip(to_screen(part.axis.from()), to_screen(part.axis.to()), static_cast<float>(width),
                      colour(rgb::white, 0.13F), colour(rgb::black, 0.2F));
    const int rows = std::clamp(part.axis.length() / 56_px, 1, most_marks_a_side);
    const int columns = std::clamp(width / 56, 1, most_marks_a_side);
    const Vec across = part.axis.forwards(px(width));
    for (int mark = 0; mark < rows * columns; ++mark) {
        const Vec place =
            part.axis.at(scaled(part.axis.length(), 2 * (mark / columns) + 1, std::int64_t{2} * rows)) +
            scaled({-across.y, across.x}, 2 * (mark % columns) + 1 - columns, std::int64_t{2} * columns);
        add_floor_chevron(place, to_screen(part.axis.forwards(1_px)), scene, brushes);
    }
}

void add_magnet(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& magnet = *part.object;
    const Vec2 centre = to_screen(part.axis.from());
    const auto radius = static_cast<float>(magnet.radius);
    const float strength = activity(magnet, scene);
    const std::uint32_t tint = object_rgb(magnet);
    brushes.add_dashed_ring(centre, radius, 0, colour(tint, 0.25F + 0.3F * strength));
    brushes.glows.add_square(centre, radius, colour(tint, 0.3F * strength));
    for (int wave = 0; wave < 3; ++wave) {
        const float done = std::fmod(0.7F * scene.seconds + static_cast<float>(wave) / 3, 1.F);
        brushes.strokes.add_arc(centre, radius * (magnet.strength < 0 ? done : 1 - done), 1.6F, 0, 1,
                                colour(tint, strength * 2.6F * done * (1 - done)));
    }
    // A horseshoe.
    brushes.strokes.add_arc(centre, 9, 4, 0.13F, 0.87F, colour(tint));
    for (const float pole : {0.09F, 0.83F}) {
        brushes.strokes.add_arc(centre, 9, 4, pole, pole + 0.08F, colour(rgb::white));
    }
}

void add_bowl(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& bowl = *part.object;
    const bool is_dome = bowl.strength < 0;
    const Vec2 centre = to_screen(part.axis.from());
    // A sumo floor shrinks, and the shading with it.
    const float radius = std::min(static_cast<float>(bowl.radius),
                                  static_cast<float>(scene.world.brink) * to_screen(tile_size) / 5);
    brushes.glows.add_square(centre, radius * 1.1F,
                             is_dome ? colour(rgb::white, 0.3F) : colour(rgb::black, 0.55F));
    for (const float share : {0.5F, 0.78F, 0.98F}) {
        brushes.strokes.add_arc(centre, radius * share, 1, 0, 1, colour(rgb::white, 0.14F));
    }
    const int spokes = std::clamp(bowl.radius / 16, 6, 16);
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const Vec outwards = unit_at(spoke * unit_scale / spokes);
        const Vec2 way = to_screen(scaled(outwards, is_dome ? fixed_scale : -fixed_scale, unit_scale));
        add_floor_chevron(part.axis.from() +
                              scaled(outwards, px(bowl.radius).units * std::int64_t{2} / 3, unit_scale),
                          way, scene, brushes);
    }
}

} // namespace

void add_field(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    switch (part.kind()) {
    case ObjectKind::Fan:
        return add_fan(part, scene, brushes);
    case ObjectKind::Slope:
        return add_slope(part, scene, brushes);
    case ObjectKind::Magnet:
        return add_magnet(part, scene, brushes);
    default:
        return add_bowl(part, scene, brushes);
    }
}

} // namespace marble::client
