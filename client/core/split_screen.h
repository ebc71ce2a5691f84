// Gives each player at one screen a camera of their own while they are too far apart to share one.
#pragma once

#include "client/core/camera_controller.h"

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

    /// Returns the frame as one cell sees it.
    static FrameView frame_for(const FrameView& frame, std::size_t cell);

    /// Returns one pose for each cell of the grid, or none while the players share the camera. A cell whose
    /// player is out of play, or that has none, follows the game as a spectator does.
    std::vector<CameraPose> update(const FrameView& frame, CameraPose shared, Vec half_view, Time elapsed);

private:
    std::vector<CameraController> cameras_;
};

} // namespace marble::client
