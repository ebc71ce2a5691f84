// Snapshot interpolation: plays the snapshots back a little late, so that there are nearly always two to draw
// between. It shows only what really happened, at the price of showing it late.
#pragma once

#include "client/core/easing.h"
#include "client/core/marble_pose.h"
#include "client/core/prediction.h"

#include <deque>

namespace marble::client {

class Interpolation {
public:
    Interpolation(const Round& first, Time now);

    /// Snapshots must come in the order of their ticks. `events` are those that led up to this one.
    void add(const Round& snapshot, std::vector<TimedEvent> events, Time now);
    /// Returns the events that the playback has now reached.
    std::vector<TimedEvent> advance(Time elapsed, Time now);

    MarblePose marble(Slot slot) const;
    /// Returns the snapshot that the playback is heading for.
    const Round& round() const { return frames_[later()].round; }

private:
    struct Frame {
        Round round;
        std::vector<TimedEvent> events;
    };

    FractionalTicks age(std::size_t frame) const {
        return frames_.back().round.tick - frames_[frame].round.tick;
    }
    std::size_t later() const;

    std::deque<Frame> frames_;
    Time newest_arrived_{};
    /// How far the playback is behind the newest frame.
    FractionalTicks behind_;
};

} // namespace marble::client
