#include "client/core/camera_controller.h"

#include "common/rules/standings.h"

#include <utility>

namespace marble::client {

CameraPose CameraController::update(const FrameView& frame, CameraInput camera_input, Vec half_view,
                                    Time elapsed) {
    std::vector<MarblePose> own;
    for (const Slot slot : frame.own) {
        if (is_in_play(frame.poses[slot].state) || frame.poses[slot].hovering) {
            own.push_back(frame.poses[slot]);
        }
    }
    const bool was_spectating = is_spectating();
    idle_for_ = own.empty() ? idle_for_ + elapsed : Time{};
    if (was_spectating != is_spectating()) {
        camera_.change_subject();
    }
    const int way = camera_input.steering.x / (Input::full / 2);
    const bool pushed = last_way_ == 0;
    last_way_ = way;
    free_ = free_ != (camera_input.toggle_free && is_spectating());
    if (is_free()) {
        return camera_.roam(camera_input.steering, frame.setup.map(), elapsed);
    }
    if (is_spectating()) {
        subject_for_ += elapsed;
        choose_subject(frame, pushed ? way : 0);
        own.assign(subject_ ? 1 : 0, frame.poses[subject_.value_or(0)]);
    }
    if (!own.empty()) {
        shown_ = std::move(own);
    } else if (shown_.empty()) {
        shown_ = {{.position = frame.setup.layout->start_places.front(),
                   .velocity = {},
                   .state = MarbleState::Rolling}};
    }
    if (frame.round.world.brink != World::no_brink && Camera::whole(frame.setup.map(), half_view)) {
        return camera_.follow_floor(shown_, frame.setup.map(), frame.round.world, half_view, elapsed);
    }
    return camera_.follow(shown_, frame.setup.map(), half_view, elapsed);
}

/// Chooses the ball or the leader, or the marble that the spectator steps to for as long as that is in play.
void CameraController::choose_subject(const FrameView& frame, int way) {
    std::vector<Slot> order = standings(frame.round, frame.setup);
    order.insert(order.begin(), frame.round.ball());
    std::erase_if(order, [&](Slot slot) { return !is_in_play(frame.poses[slot].state); });
    const auto now = std::ranges::find(order, subject_);
    const std::optional<Slot> before = subject_;
    if (now == order.end() || (way == 0 && !chosen_ && subject_for_ >= least_stay)) {
        subject_ = order.empty() ? std::nullopt : std::optional{order.front()};
        chosen_ = false;
    } else if (way != 0) {
        chosen_ = true;
        subject_ = order[(static_cast<std::size_t>(now - order.begin()) + (way > 0 ? 1 : order.size() - 1)) %
                         order.size()];
    }
    if (subject_ != before) {
        subject_for_ = {};
        camera_.change_subject();
    }
}

} // namespace marble::client
