// Draws a level's objects, but for the floor shapes, which are part of the map's picture.
#pragma once

#include "client/core/easing.h"
#include "client/view/canvas.h"
#include "client/view/sprite_batch.h"
#include "common/sim/object_set.h"
#include "common/sim/substep.h"
#include "common/sim/world.h"

#include <optional>
#include <string>

namespace marble::client {

/// The moment at which the objects are drawn.
struct ObjectScene {
    const Map& map;
    const World& world;
    Substeps time;
    /// Any steady clock, for what only decorates.
    float seconds;
    /// This gate is lit. With none, as in the editor, all gates show their numbers.
    std::optional<std::size_t> next_gate{};
    bool shows_gates = true;
};

/// The batches that objects are drawn with, from the bottom to the top.
struct ObjectBrushes {
    struct Label {
        Vec2 at;
        std::string text;
    };

    ObjectBrushes();

    /// Adds a rectangle from `from` to `to`, whose colour fades along it.
    void add_strip(Vec2 from, Vec2 to, float width, Color first, Color last);
    /// Adds an arrowhead of two strokes, which points along `way`. That has a length of 1.
    void add_chevron(Vec2 tip, Vec2 way, float size, Color tint);
    void add_dashed_ring(Vec2 centre, float radius, float turned, Color tint);

    SpriteBatch flat;
    SpriteBatch glows;
    SpriteBatch strokes;
    std::vector<Label> labels;
};

// Each layer's picture is in a file of its own.
void add_deck(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes);
void add_field(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes);
void add_pad(const ObjectPart& part, const ObjectScene& scene, ObjectBrushes& brushes);
void add_gates(const ObjectScene& scene, ObjectBrushes& brushes);
void add_bars(const ObjectScene& scene, ObjectBrushes& brushes);

class ObjectsView {
public:
    /// Draws on the floor, through the target's view, which it leaves as it is.
    void draw(RenderTarget& target, Canvas& canvas, const ObjectScene& scene);

private:
    ObjectBrushes brushes_;
};

} // namespace marble::client
