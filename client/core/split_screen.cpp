#include "client/core/split_screen.h"

namespace marble::client {

SplitScreen::Grid SplitScreen::grid_for(std::size_t players, Vec half_view) {
    if (players > 2) {
        return {2, 2};
    }
    return half_view.x >= half_view.y ? Grid{2, 1} : Grid{1, 2};
}

FrameView SplitScreen::frame_for(const FrameView& frame, std::size_t cell) {
    FrameView own = frame;
    own.own = cell < frame.own.size() ? frame.own.subspan(cell, 1) : std::span<const Slot>{};
    return own;
}

std::vector<CameraPose> SplitScreen::update(const FrameView& frame, CameraPose shared, Vec half_view,
                                            Time elapsed) {
    const bool is_split =
        frame.own.size() > 1 && shared.zoom > (cameras_.empty() ? splitting_zoom : joining_zoom);
    const Grid grid = grid_for(frame.own.size(), half_view);
    cameras_.resize(is_split ? static_cast<std::size_t>(grid.columns * grid.rows) : 0);
    const double zoom = grid.columns * grid.rows > 2 ? 1.6 : 1.2;
    const Vec half_pane = times({half_view.x / grid.columns, half_view.y / grid.rows}, zoom);
    std::vector<CameraPose> poses;
    poses.reserve(cameras_.size());
    for (std::size_t cell = 0; cell < cameras_.size(); ++cell) {
        const CameraPose pose = cameras_[cell].update(frame_for(frame, cell), {}, half_pane, elapsed);
        poses.push_back({pose.centre, pose.zoom * zoom});
    }
    return poses;
}

} // namespace marble::client
