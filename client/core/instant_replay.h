// Shows a goal or a bout's last knock-off again, in slow motion, within the pause that follows it. It plays
// back what was drawn, so it asks nothing of the server.
#pragma once

#include "client/core/camera.h"
#include "client/core/frame_view.h"

#include <deque>

namespace marble::client {

class InstantReplay {
public:
    static constexpr double speed = 0.5;

    struct Frame {
        MarblePoses poses;
        std::vector<Event> events;
        std::vector<ConfirmedEvent> confirmed_events;
    };

    /// Records the live frame, and moves the playback on. Call it once per frame.
    void update(const FrameView& live, Time elapsed);
    /// Returns what to show in place of the live marbles, while it plays.
    const std::optional<Frame>& playing() const { return playing_; }
    /// Returns the camera's pose, moved in on the scene by as much as is due.
    CameraPose close_in(CameraPose pose) const;

private:
    struct Record {
        Time at;
        MarblePoses poses;
        std::vector<Event> events;
    };
    /// The last thing that was worth seeing again.
    struct Moment {
        Time at;
        Slot subject;
    };
    struct Showing {
        Moment moment;
        ConfirmedEvent event;
        Time begins_at;
        int bout;
    };

    void find_moment(const FrameView& live);
    Frame play(const Showing& showing, Time elapsed) const;

    Time clock_{};
    std::deque<Record> records_;
    bool was_decided_ = false;
    std::optional<Moment> moment_;
    std::optional<Showing> showing_;
    std::optional<Frame> playing_;
    Vec focus_;
    double closeness_ = 0;
};

} // namespace marble::client
