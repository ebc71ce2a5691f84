// Chooses what the camera looks at: the players' own marbles, or while they have none in play, someone
// else's.
#pragma once

#include "client/core/camera.h"
#include "client/core/frame_view.h"

#include <optional>

namespace marble::client {

class CameraController {
public:
    /// What a spectator does with their controls in one frame.
    struct CameraInput {
        /// Steering moves a free camera. Otherwise a push to one side goes to the next marble.
        Input steering;
        bool toggle_free = false;
    };

    CameraPose update(const FrameView& frame, CameraInput camera_input, Vec half_view, Time elapsed);

    /// Returns true if none of the players' marbles has been in play for a moment.
    bool is_spectating() const { return idle_for_ >= linger; }
    bool is_free() const { return is_spectating() && free_; }
    /// Returns the marble that a spectator follows.
    std::optional<Slot> subject() const { return is_spectating() && !free_ ? subject_ : std::nullopt; }

private:
    /// The camera stays this long on a marble that has left play, so that players see themselves finish.
    static constexpr std::chrono::seconds linger{1};
    /// The camera stays this long with one leader, so that a close race does not throw it about.
    static constexpr std::chrono::seconds least_stay{2};

    void choose_subject(const FrameView& frame, int way);

    Camera camera_;
    Time idle_for_ = linger;
    bool free_ = false;
    std::optional<Slot> subject_;
    bool chosen_ = false;
    Time subject_for_{};
    int last_way_ = 0;
    std::vector<MarblePose> shown_;
};

} // namespace marble::client
