// The pictures of ramps, teleporters and switches.
#include "client/view/objects_view.h"
#include "common/level/object_colours.h"
#include "common/sim/pads.h"
#include "common/sim/schedule.h"

namespace marble::client {
namespace {

void add_ramp(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    constexpr float run_up = 34;
    const Vec2 lip = to_screen(part.axis.from());
    const Vec2 way = to_screen(part.axis.forwards(1_px));
    const auto width = static_cast<float>(part.object->width);
    const std::uint32_t tint = object_rgb(*part.object);
    brushes.add_strip(lip, lip + way * 9, width, colour(rgb::black, 0.55F), colour(rgb::black, 0));
    brushes.add_strip(lip - way * run_up, lip, width, blend(colour(tint), rgb::sheet, 0.65F), colour(tint));
    brushes.add_strip(lip - way * 3, lip, width, colour(rgb::white), colour(rgb::white));
    for (const float back : {7.F, 19.F}) {
        brushes.add_chevron(lip - way * back, way, std::min(width / 4, 13.F), colour(rgb::panel, 0.7F));
    }
    brushes.add_dashed_ring(to_screen(part.axis.to()), 17, scene.seconds / 12, colour(tint, 0.6F));
}

void add_teleporter(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Vec2 centre = to_screen(part.axis.from());
    const float radius = to_screen(pad_radius) + 4;
    const std::uint32_t tint = object_rgb(*part.object);
    brushes.glows.add_square(centre, 2 * radius, colour(tint, 0.6F));
    brushes.strokes.add_square(centre, radius, colour(0x1a0f33));
    brushes.strokes.add_arc(centre, radius, 2, 0, 1, colour(tint));
    for (int arm = 0; arm < 3; ++arm) {
        const float from = scene.seconds * (1 + static_cast<float>(arm) / 2) + static_cast<float>(arm) / 3;
        brushes.strokes.add_arc(centre, radius * (0.8F - 0.14F * static_cast<float>(arm)), 1.4F, from,
                                from + 0.45F, colour(tint));
    }
    // Both ends of a pair have one letter.
    const std::span<const Object> earlier{scene.map.objects().all().data(), part.object};
    const std::string letter(
        1, static_cast<char>('A' + std::ranges::count(earlier, ObjectKind::Teleporter, &Object::kind) % 26));
    brushes.labels.push_back({centre, letter});
    if (part.object->one_way != 0) {
        brushes.add_dashed_ring(to_screen(part.axis.to()), radius, scene.seconds / 6, colour(tint));
        brushes.labels.push_back({to_screen(part.axis.to()), letter});
    }
}

/// The ring round a switch runs down with the time that it stays on.
void add_switch(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    const Object& button = *part.object;
    const Vec2 centre = to_screen(part.axis.from());
    const float radius = to_screen(pad_radius);
    const Color tint = colour(object_rgb(button));
    const FractionalTicks left = scene.world.channel(button.channel).off_at - door_time - scene.time;
    const float share = std::clamp(static_cast<float>(left / Ticks{button.duration}), 0.F, 1.F);
    brushes.strokes.add_square(centre, radius + 5, colour(rgb::sheet));
    brushes.strokes.add_square(centre + Vec2{0, 1}, radius - 2, blend(tint, rgb::panel, 0.6F));
    brushes.strokes.add_square(centre - Vec2{0, share > 0 ? 0.F : 3.F}, radius - 2,
                               blend(tint, rgb::panel, share > 0 ? 0 : 0.25F));
    if (share > 0) {
        brushes.glows.add_square(centre, 2.4F * radius, colour(object_rgb(button), 0.5F));
        brushes.strokes.add_arc(centre, radius + 3, 2.4F, 0, share, colour(rgb::white));
    }
    brushes.labels.push_back({centre - Vec2{0, share > 0 ? 0.F : 3.F}, std::to_string(button.channel)});
}

} // namespace

void add_pad(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes) {
    switch (part.kind()) {
    case ObjectKind::Ramp:
        return add_ramp(part, scene, brushes);
    case ObjectKind::Teleporter:
        return add_teleporter(part, scene, brushes);
    default:
        return add_switch(part, scene, brushes);
    }
}

} // namespace marble::client
