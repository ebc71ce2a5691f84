// Turns a round into the bytes of a replay file as it is played. It does no I/O.
#pragma once

#include "common/replay/block_content.h"
#include "common/replay/flat_state.h"

#include <string>
#include <utility>

namespace marble::inline replay {

/// Returns the bytes that a recorder begins with. It takes a while on a large level, and is the same for all
/// rounds on it.
Bytes replay_prefix(const Level& level);

class Recorder {
public:
    /// `round` is as it is before the first tick that will be noted.
    Recorder(const Setup& setup, const Round& round, Bytes opening, std::chrono::sys_seconds date);

    /// Names the player in a slot. Call it before the tick in which that marble arrives.
    void set_player(Slot slot, const std::string& name, Skin skin);
    /// Records a tick, after its `advance`. The replay ends by itself when the results come up.
    void note(const TickRecord& record, const Round& round);
    /// Makes all that was noted ready to be taken, which otherwise happens every two seconds.
    void flush(const Round& round);
    /// Ends the replay of a round that is cut short.
    void end(const Round& round);

    bool has_ended() const { return ended_; }
    /// Returns the size of all that has been flushed. Past the size limit, the file is shorter than that.
    std::size_t size() const { return size_; }
    /// Returns what is to be added to the file. It stops short of the size limit, like a file that was cut.
    Bytes take() { return std::exchange(ready_, {}); }

private:
    void begin_segment(const Round& round);
    void add_frame(const Round& round);
    void add(const BlockContent& part);

    ReplaySegment segment_;
    /// The records of the present segment. Those beyond its length are kept for their memory.
    std::vector<TickRecord> records_;
    /// The segment's frames, end to end, and where each ends. So only a flush needs new memory.
    Bytes fallback_frames_;
    std::vector<std::size_t> frame_ends_;
    FlatState frame_;
    FlatState last_frame_;
    Bytes ready_;
    std::size_t size_ = 0;
    bool ended_ = false;
};

} // namespace marble::inline replay
