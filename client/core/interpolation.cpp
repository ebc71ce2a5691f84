#include "client/core/interpolation.h"

#include "common/net/messages.h"

#include <algorithm>
#include <utility>

namespace marble::client {
namespace {

/// Enough to ride out one lost snapshot and some jitter.
constexpr FractionalTicks playback_delay = snapshot_interval(max_players) * 2;
constexpr std::size_t max_frames = 12;
constexpr std::chrono::milliseconds settling_time{500};

} // namespace

Interpolation::Interpolation(const Round& first, Time now) : behind_(playback_delay) {
    add(first, {}, now);
}

void Interpolation::add(const Round& snapshot, std::vector<TimedEvent> events, Time now) {
    if (!frames_.empty()) {
        behind_ += snapshot.tick - frames_.back().round.tick;
    }
    if (behind_ > snapshot_interval(0) * max_frames) {
        behind_ = playback_delay; // After a long gap, skip ahead rather than hurry through it.
    }
    if (frames_.size() == max_frames) {
        frames_.pop_front();
    }
    frames_.push_back({snapshot, std::move(events)});
    newest_arrived_ = now;
}

std::vector<TimedEvent> Interpolation::advance(Time elapsed, Time now) {
    // Playback runs at the pace of real time, and leans gently towards where the arrivals say it should be.
    const FractionalTicks wanted = playback_delay - (now - newest_arrived_);
    behind_ -= elapsed;
    behind_ = std::max(behind_ + (wanted - behind_) * ease(elapsed, settling_time), FractionalTicks{});

    std::vector<TimedEvent> reached;
    for (std::size_t frame = 0; frame <= later(); ++frame) {
        std::ranges::copy(std::exchange(frames_[frame].events, {}), std::back_inserter(reached));
    }
    return reached;
}

MarblePose Interpolation::marble(Slot slot) const {
    const std::size_t to = later();
    if (to == 0) {
        return pose_of(frames_.front().round, slot);
    }
    return mix(pose_of(frames_[to - 1].round, slot), pose_of(frames_[to].round, slot),
               (age(to - 1) - behind_) / (age(to - 1) - age(to)));
}

std::size_t Interpolation::later() const {
    std::size_t frame = frames_.size() - 1;
    while (frame > 0 && age(frame - 1) < behind_) {
        --frame;
    }
    return frame;
}

} // namespace marble::client
