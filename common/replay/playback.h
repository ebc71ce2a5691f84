// A place in a replay, which can be moved on tick by tick or put anywhere at once.
#pragma once

#include "common/replay/replay.h"

namespace marble {

/// The frames of a segment's film, or nothing if they cannot be read.
std::optional<std::vector<Round>> read_film(const ReplaySegment& segment, const Setup& setup);

class Playback {
public:
    /// It begins before the first tick. It checks each segment as it comes to it, and takes one that cannot
    /// be read for the end.
    static Result<Playback> open(std::shared_ptr<const Replay> replay);

    const Replay& replay() const { return *replay_; }
    /// How many ticks have been played.
    Ticks position() const { return position_; }
    Ticks length() const { return length_; }
    const Round& round() const { return round_; }
    /// Of the last tick. A film has none.
    const Events& events() const { return work_.events; }

    /// False at the end.
    bool step();
    /// It plays two seconds at most, from a keyframe.
    void seek(Ticks moment);

private:
    explicit Playback(std::shared_ptr<const Replay> replay);

    bool enter(std::size_t segment);
    void show_film();

    std::shared_ptr<const Replay> replay_;
    Ticks length_;
    std::size_t segment_ = 0;
    Ticks position_{};
    Round round_;
    Workspace work_;
    /// Of the segment: one or the other.
    std::vector<TickRecord> records_;
    std::vector<Round> film_;
};

} // namespace marble
