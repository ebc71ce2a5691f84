// Plays a replay tick by tick, and seeks anywhere in it at once.
#pragma once

#include "common/replay/replay.h"

namespace marble::inline replay {

/// Returns a segment's fallback frames, or nothing if they cannot be read.
std::optional<std::vector<Round>> read_fallback_frames(const ReplaySegment& segment, const Setup& setup);

class Playback {
public:
    /// Begins before the first tick. It checks each segment as it comes to it, and takes one that cannot be
    /// read for the end.
    static Result<Playback> open(std::shared_ptr<const Replay> replay);

    const Replay& replay() const { return *replay_; }
    const std::shared_ptr<const Replay>& shared_replay() const { return replay_; }
    /// Returns how many ticks have been played.
    Ticks position() const { return position_; }
    Ticks length() const { return length_; }
    const Round& round() const { return round_; }
    /// Returns the events of the last tick. Fallback frames have none.
    const Events& events() const { return work_.events; }

    /// Plays one tick, or returns false at the end.
    bool step();
    /// Seeks by playing two seconds at most from a keyframe.
    void seek(Ticks moment);

private:
    explicit Playback(std::shared_ptr<const Replay> replay);

    bool enter(std::size_t segment);
    void show_fallback_frame();

    std::shared_ptr<const Replay> replay_;
    Ticks length_;
    std::size_t segment_ = 0;
    Ticks position_{};
    Round round_;
    Workspace work_;
    /// The present segment has either tick records or fallback frames loaded.
    std::vector<TickRecord> records_;
    std::vector<Round> fallback_frames_;
};

} // namespace marble::inline replay
