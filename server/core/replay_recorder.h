// Records an arena's rounds, one after another, and keeps the last for players who want to save it.
#pragma once

#include "common/net/reliable_channel.h"
#include "common/replay/recorder.h"
#include "server/core/ban_list.h"
#include "server/core/outbox.h"
#include "server/core/rotation.h"

namespace marble::server {

class ReplayRecorder {
public:
    /// Begins the replay of a fresh `round`. `number` tells it from others that begin in the same second.
    void begin(const RotationEntry& entry, const Setup& setup, const Round& round, WallTime date,
               std::uint32_t number);
    bool is_recording() const { return recorder_.has_value(); }
    Recorder& recorder() { return *recorder_; }

    /// Records a tick, after its `advance`.
    void note(const TickRecord& record, const Round& round, const Events& events);
    /// Ends the replay of a round that is cut short. It does nothing if none is being recorded.
    void end(const Round& round);

    /// Returns the name of the latest round's file.
    const std::string& name() const { return name_; }
    /// Returns how long that file must be to hold the last finish.
    std::size_t full_size() const { return full_size_; }
    void flush(Outbox& out);

    /// Returns the last round's replay. It is null if no round has been played since the arena was empty, or
    /// the last was too long to send.
    const SharedBytes& last_replay() const { return last_; }
    void forget() { last_.reset(); }

private:
    void collect(const Round& round);

    std::optional<Recorder> recorder_;
    std::string name_;
    std::size_t size_ = 0;
    std::size_t full_size_ = 0;
    Bytes kept_;
    SharedBytes last_;
    std::vector<ReplayFileChunk> chunks_;
};

} // namespace marble::server
