#include "client/view/objects_view.h"

#include "client/view/art.h"

namespace marble::client {

ObjectBrushes::ObjectBrushes() : glows(paint_glow()), strokes(paint_disc()) {}

void ObjectBrushes::add_strip(Vec2 from, Vec2 to, float width, Color first, Color last) {
    const Vec2 way = to - from;
    const Vec2 aside = Vec2{-way.y, way.x} * (width / 2 / std::max(length(way), 0.01F));
    flat.add_corners({from - aside, from + aside, to + aside, to - aside}, first, last);
}

void ObjectBrushes::add_chevron(Vec2 tip, Vec2 way, float size, Color tint) {
    const Vec2 aside{-way.y, way.x};
    for (const float wing : {-1.F, 1.F}) {
        const Vec2 thickness = way * (size / 3);
        strokes.add_band({tip, tip + (aside * wing - way * 0.8F) * size}, {thickness, thickness},
                         {tint, tint});
    }
}

void ObjectBrushes::add_dashed_ring(Vec2 centre, float radius, float turned, Color tint) {
    const int dashes = std::clamp(static_cast<int>(radius / 4), 4, 48);
    for (int dash = 0; dash < dashes; ++dash) {
        const float from = turned + static_cast<float>(dash) / static_cast<float>(dashes);
        strokes.add_arc(centre, radius, 1.5F, from, from + 0.55F / static_cast<float>(dashes), tint);
    }
}

void ObjectsView::draw(RenderTarget& target, Canvas& canvas, const ObjectScene& scene) {
    if (!scene.map.has_objects()) {
        return;
    }
    const View view = target.view();
    const auto add_visible = [&](ObjectLayer layer,
                                 void (*add)(const ObjectPart&, const ObjectScene&, ObjectBrushes&)) {
        for (const ObjectPart& part : scene.map.objects().parts(layer)) {
            const auto size =
                static_cast<float>(part.object->radius + part.object->width + part.object->height + 64);
            const Vec2 reach = view.size / 2 + Vec2{size, size};
            const Vec2 from = to_screen(part.axis.from());
            if (Rect{view.centre - reach, reach * 2}.intersects(
                    {from, to_screen(part.axis.to()) - from + Vec2{0.5F, 0.5F}})) {
                add(part, scene, brushes_);
            }
        }
    };
    add_visible(ObjectLayer::Decks, add_deck);
    add_visible(ObjectLayer::Fields, add_field);
    add_visible(ObjectLayer::Pads, add_pad);
    add_gates(scene, brushes_);
    add_bars(scene, brushes_);
    brushes_.flat.flush(target);
    brushes_.glows.flush(target);
    brushes_.strokes.flush(target);

    for (const auto& [at, text] : std::exchange(brushes_.labels, {})) {
        canvas.text(text, canvas.locate(at, view),
                    {16 * canvas.size().y / view.size.y, colour(rgb::white), Align::Centre, true});
    }
    canvas.flush();
    target.set_view(view);
}

} // namespace marble::client
