// Draws a round through a camera, from the stars below the map to the sparks above it.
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

    /// Forgets the effects of the last round.
    void begin_round() { effects_.clear(); }

    /// Draws the frame, and returns the view through which the map was drawn.
    View draw(const FrameView& frame, const CameraPose& pose, const Options& options, Time now);

private:
    void draw_stars(const View& view);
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
    std::optional<Time> opened_;
    float seconds_ = 0;
};

} // namespace marble::client
