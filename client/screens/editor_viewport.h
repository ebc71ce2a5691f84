// Shows the map that is being edited, and knows which part of it is where in the window.
#pragma once

#include "client/editor/editor_tools.h"
#include "client/view/canvas.h"
#include "client/view/map_view.h"
#include "client/view/objects_view.h"
#include "common/lint/lint.h"

namespace marble::client {

class EditorViewport {
public:
    /// `margin` is how many points at the left belong to the toolbar.
    EditorViewport(RenderTarget& target, Canvas& canvas, float margin);

    void fit(const LevelDocument& document);
    /// Moves the view by points of the canvas.
    void pan(Vec2 move, const LevelDocument& document);
    /// Zooms so that what is at `around` stays there.
    void zoom(float factor, Vec2 around);

    /// Returns the pointer on the map for `at`, which is in points of the canvas.
    Pointer pointer_at(Vec2 at, bool snaps) const;

    /// Draws the map. `pointer` is nothing while the mouse is elsewhere.
    void draw(const EditorTools& tools, std::optional<Pointer> pointer, const std::vector<Problem>& problems,
              float seconds);

private:
    Vec2 to_map(Vec2 at) const;
    void add_frame(Rect box, Color tint);
    void add_grid(const EditorTools& tools);
    void add_cursor(const EditorTools& tools, Pointer pointer);
    void add_handles(const EditorTools& tools, std::optional<Pointer> pointer);
    void add_links(const LevelDocument& document);
    void update_map(const EditorTools& tools, std::optional<Pointer> pointer, float seconds);

    RenderTarget& target_;
    Canvas& canvas_;
    float margin_;
    /// The place on the map that is in the middle of the window.
    Vec2 centre_;
    float px_per_point_ = 1;

    std::uint64_t revision_ = 0;
    std::optional<Map> map_;
    World world_;
    MapView map_view_;
    ObjectsView objects_view_;
    /// The object that the pointer would place is shown as part of the map.
    std::optional<LevelItem> preview_;
    SpriteBatch flat_;
    SpriteBatch strokes_;
};

} // namespace marble::client
