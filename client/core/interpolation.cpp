#include "client/core/interpolation.h"

#include "common/net/messages.h"

#include <algorithm>

namespace marble {
namespace {

/// Enough to ride out one lost snapshot and some jitter.
constexpr FractionalTicks delay = snapshot_interval(max_players) * 2;
constexpr std::size_t max_frames = 12;
constexpr std::chrono::milliseconds settling_time{500};

} // namespace

Interpolation::Interpolation(const Round& first, Time now) : behind_(delay) {
    add(first, now);
}

void Interpolation::add(const Round& snapshot, Time now) {
    if (!frames_.empty()) {
        behind_ += snapshot.tick - frames_.back().tick;
    }
    if (behind_ > snapshot_interval(0) * max_frames) {
        behind_ = delay; // After a long gap, skip ahead rather than hurry through it.
    }
    if (frames_.size() == max_frames) {
        frames_.pop_front();
    }
    frames_.push_back({snapshot.tick, {}});
    for (Slot slot = 0; slot < snapshot.players.size(); ++slot) {
        frames_.back().scene.push_back(drawn(snapshot, slot));
    }
    newest_arrived_ = now;
}

void Interpolation::advance(Time elapsed, Time now) {
    // Playback runs at the pace of real time, and leans gently towards where the arrivals say it should be.
    const FractionalTicks wanted = delay - (now - newest_arrived_);
    behind_ -= elapsed;
    behind_ = std::max(behind_ + (wanted - behind_) * ease(elapsed, settling_time), FractionalTicks{});
}

DrawnMarble Interpolation::marble(Slot slot) const {
    const auto age = [&](const Frame& frame) { return FractionalTicks{frames_.back().tick - frame.tick}; };
    for (std::size_t i = frames_.size() - 1; i > 0; --i) {
        const Frame& earlier = frames_[i - 1];
        const Frame& later = frames_[i];
        if (age(earlier) >= behind_) {
            return mix(earlier.scene[slot], later.scene[slot],
                       (age(earlier) - behind_) / (later.tick - earlier.tick));
        }
    }
    return frames_.front().scene[slot];
}

} // namespace marble
