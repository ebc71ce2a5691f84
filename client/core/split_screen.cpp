#include "client/core/split_screen.h"

namespace marble::client {

SplitScreen::Grid SplitScreen::grid_for(std::size_t players, Vec half_view) {
    if (players > 2) {
        return {2, 2};
    }
    return half_view.x >= half_view.y ? Grid{2, 1} : Grid{1, 2};
}

std::vector<CameraPose> SplitScreen::update(const FrameView& frame, CameraPose shared, Vec half_view,
                                            Time elapsed) {
    const bool is_split =
        frame.own.size() > 1 && shared.zoom > (cameras_.empty() ? splitting_zoom : joining_zoom);
    cameras_.resize(is_split ? frame.own.size() : 0);
    const Grid grid = grid_for(cameras_.size(), half_view);
    const double zoom = grid.columns * grid.rows > 2 ? 1.6 : 1.2;
    const Vec half_pane = times({half_view.x / grid.columns, half_view.y / grid.rows}, zoom);
    std::vector<CameraPose> poses;
    poses.reserve(cameras_.size());
    for (std::size_t player = 0; player < cameras_.size(); ++player) {
        const CameraPose pose = cameras_[player].follow({&frame.poses[frame.own[player]], 1},
                                                        frame.setup.map(), half_pane, elapsed);
        poses.push_back({pose.centre, pose.zoom * zoom});
    }
    return poses;
}

} // namespace marble::client
