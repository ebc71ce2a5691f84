// Draws a round through a camera, from the backdrop below the map to the marbles on it.
#pragma once

#include "client/core/camera.h"
#include "client/view/canvas.h"
#include "client/view/effects.h"
#include "client/view/map_view.h"
#include "client/view/marbles_view.h"
#include "client/view/objects_view.h"

#include <functional>
#include <string>

namespace marble::client {

class WorldView {
public:
    struct Options {
        bool shake = false;
        /// Nothing moves or flashes that only decorates.
        bool reduced_motion = false;
        bool high_contrast = false;
        /// Puts the real keys in place of `{steer}` and `{dash}`. With none, there are no signs.
        std::function<std::string(std::string)> fill_in_sign{};
        /// The marbles of this round get outlines, to show how far the prediction is ahead.
        const Round* outlined = nullptr;
        /// Adds things to the canvas that lie on the floor, under the marbles.
        std::function<void(const View&)> decorate_floor{};
    };

    WorldView(RenderTarget& target, Canvas& canvas);

    /// Returns half the size of what a `CameraPose` with a zoom of 1 shows.
    Vec half_view() const;

    /// Forgets effects and trails, when the next frame is not going to follow from the last.
    void cut() {
        effects_.clear();
        marbles_.clear();
    }

    /// Moves the effects and the marbles' rolling on, at `speed` times the clock's. Call it once per frame,
    /// before drawing.
    void update(const FrameView& frame, const Options& options, Time now, float speed = 1);
    /// Draws the frame, with the camera's centre in the middle of `pane` or else of the window. It returns
    /// the view through which the map was drawn, which spans the whole window. The pane is in points.
    View draw(const FrameView& frame, const CameraPose& pose, const Options& options,
              std::optional<Rect> pane = {});

private:
    void draw_zone(const FrameView& frame);
    void draw_signs(const FrameView& frame, const View& view, const Options& options);

    RenderTarget& target_;
    Canvas& canvas_;
    MapView map_;
    ObjectsView objects_;
    MarblesView marbles_;
    Effects effects_;
    SpriteBatch strokes_;
    SpriteBatch glows_;
    SpriteBatch crowns_;
    std::optional<Time> updated_at_;
    float seconds_ = 0;
};

} // namespace marble::client
