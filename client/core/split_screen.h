// Gives each player at one screen a camera of their own while they are too far apart to share one.
#pragma once

#include "client/core/camera.h"
#include "client/core/frame_view.h"

namespace marble::client {

class SplitScreen {
public:
    /// The screen splits when the shared camera needs the first zoom, and joins again below the second.
    static constexpr double splitting_zoom = 1.9;
    static constexpr double joining_zoom = 1.5;

    struct Grid {
        int columns = 1;
        int rows = 1;
    };
    /// Returns how the screen is divided among that many players. `half_view` gives its shape.
    static Grid grid_for(std::size_t players, Vec half_view);

    /// Returns one pose for each player here, or none while they share the camera.
    std::vector<CameraPose> update(const FrameView& frame, CameraPose shared, Vec half_view, Time elapsed);

private:
    std::vector<Camera> cameras_;
};

} // namespace marble::client
