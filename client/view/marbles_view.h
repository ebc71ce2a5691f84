// Draws the marbles: how they have rolled, their histories and shadows, and the rings that show their state.
#pragma once

#include "client/core/frame_view.h"
#include "client/view/sphere_batch.h"

#include <deque>
#include <vector>

namespace marble::client {

/// Returns the player's skin, in a team with the team's colour. The ball has none.
std::optional<Skin> skin_of(const FrameView& frame, Slot slot);
Color accent_of(const FrameView& frame, Slot slot, float opacity = 1);

class MarblesView {
public:
    MarblesView();

    /// Rolls the marbles and extends their histories. Call it once per frame, before drawing.
    void update(const FrameView& frame, float seconds, bool squashes);

    void clear() { memories_.clear(); }
    /// Draws the falling marbles. Call it before the map is drawn, so that they sink below the floor.
    void draw_falling(RenderTarget& target, const FrameView& frame);
    void draw_on_floor(RenderTarget& target, const FrameView& frame);
    /// Draws rings where `round` has the marbles.
    void draw_outlines(RenderTarget& target, const FrameView& frame, const Round& round);

private:
    struct Footprint {
        Vec2 place;
        float made_at;
        float strength;
    };

    struct Memory {
        MarblePose last;
        Orientation orientation;
        std::deque<Footprint> trail;
        /// The last hard hit flattened the marble by this, at that moment.
        Vec2 squash;
        float hit_at = 0;
    };

    void add_sphere(const FrameView& frame, Slot slot);
    void add_trail(const FrameView& frame, Slot slot);
    void add_rings(const FrameView& frame, Slot slot);
    void add_puff(const FrameView& frame, Slot slot);
    void add_dash_ring(const FrameView& frame, Slot slot);
    void add_ball_marker(const FrameView& frame);
    void add_hover_marker(const FrameView& frame, Slot slot);

    std::vector<Memory> memories_;
    float seconds_ = 0;
    SpriteBatch glows_;
    SpriteBatch strokes_;
    SphereBatch spheres_;
};

} // namespace marble::client
