// The pictures of spinners, sliders, hurdles and doors. Those that shove have stripes.
#include "client/view/objects_view.h"
#include "common/level/object_colours.h"
#include "common/sim/bars.h"

namespace marble::client {
namespace {

/// Shows on the floor where the bar will get to.
void add_sweep(const ObjectPart& bar, ObjectBrushes& brushes) {
    const Color faint = colour(object_rgb(*bar.object), 0.13F);
    const Vec2 from = to_screen(bar.axis.from());
    const Vec2 to = to_screen(bar.axis.to());
    if (bar.kind() == ObjectKind::Spinner && bar.number == 0) {
        brushes.add_dashed_ring(from, static_cast<float>(bar.object->radius) + to_screen(bar_radius), 0,
                                colour(object_rgb(*bar.object), 0.35F));
    } else if (bar.kind() == ObjectKind::Slider) {
        const Vec2 stroke = to_screen(stroke_of(*bar.object));
        brushes.flat.add_corners({from, to, to + stroke, from + stroke}, faint, faint);
        brushes.add_strip((from + to) / 2, (from + to) / 2 + stroke, 3, colour(rgb::panel, 0.5F),
                          colour(rgb::panel, 0.5F));
    } else if (bar.kind() == ObjectKind::Door) {
        brushes.add_strip(from, to, 2 * to_screen(bar_radius), faint, faint);
    }
}

void add_top(const ObjectPart& bar, const Segment& line, ObjectBrushes& brushes) {
    const float radius = to_screen(bar_radius);
    const Color tint = colour(object_rgb(*bar.object));
    const Vec2 from = to_screen(line.from());
    brushes.strokes.add_stroke(from, to_screen(line.to()), radius + 0.6F, tint);
    const bool shoves = bar.kind() == ObjectKind::Spinner || bar.kind() == ObjectKind::Slider;
    const Vec2 way = to_screen(line.forwards(1_px));
    const Vec2 aside = Vec2{-way.y, way.x} * (radius - 0.5F) + way * (shoves ? 3.F : 0.F);
    const int stripes = bar.kind() == ObjectKind::Door ? 0 : std::min(line.length() / 20_px, 64);
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Vec2 middle =
            to_screen(line.at(scaled(line.length(), 2 * stripe + 1, std::int64_t{2} * stripes)));
        const Color ink = colour(shoves ? rgb::white : 0x39466f);
        brushes.strokes.add_band({middle - way * 3.5F, middle + way * 3.5F}, {aside, aside}, {ink, ink});
    }
}

void add_post(const ObjectPart& bar, ObjectBrushes& brushes) {
    const Vec2 at = to_screen(bar.axis.from());
    if (bar.kind() == ObjectKind::Spinner && bar.number == 0) {
        brushes.strokes.add_square(at, 9.5F, colour(rgb::sheet));
        brushes.strokes.add_square(at, 5, colour(0xc3cbe0));
    } else if (bar.kind() == ObjectKind::Door) {
        brushes.strokes.add_square(at, 13, colour(object_rgb(*bar.object)));
        brushes.labels.push_back({at, std::to_string(bar.object->channel)});
    }
}

} // namespace

void add_bars(const ObjectScene& scene, ObjectBrushes& brushes) {
    // Layer by layer, so that the arms of a spinner make one body.
    const std::span<const ObjectPart> bars = scene.map.objects().parts(ObjectLayer::Bars);
    for (const ObjectPart& bar : bars) {
        add_sweep(bar, brushes);
        const Segment line = bar_at(bar, scene.world, scene.time);
        const auto add_below = [&](Vec2 shift, Color tint) {
            brushes.strokes.add_stroke(to_screen(line.from()) + shift, to_screen(line.to()) + shift,
                                       to_screen(bar_radius) + 0.6F, tint);
        };
        add_below({2, 7}, colour(rgb::black, 0.35F));
        add_below({0, 3}, blend(colour(object_rgb(*bar.object)), rgb::panel, 0.55F));
    }
    for (const ObjectPart& bar : bars) {
        add_top(bar, bar_at(bar, scene.world, scene.time), brushes);
    }
    for (const ObjectPart& bar : bars) {
        add_post(bar, brushes);
    }
}

} // namespace marble::client
