// Records an arena's rounds, one after another, and keeps the last for players who want to save it.
#pragma once

#include "common/net/reliable.h"
#include "common/replay/recorder.h"
#include "server/core/outbox.h"
#include "server/core/rotation.h"
#include "server/core/sanctions.h"

namespace marble {

class Chronicle {
public:
    /// `round` must be fresh. `number` tells it from others that begin in the same second.
    void begin(const Fixture& fixture, const Setup& setup, const Round& round, Date date,
               std::uint32_t number);
    bool is_recording() const { return recorder_.has_value(); }
    Recorder& recorder() { return *recorder_; }

    /// Call after each tick.
    void note(const TickRecord& record, const Round& round, const Events& events);
    /// For a round that is cut short. It does nothing if none is being recorded.
    void end(const Round& round);

    /// Of the file of the latest round.
    const std::string& name() const { return name_; }
    /// That file must be this long to hold the last finish.
    std::size_t full_size() const { return full_size_; }
    void hand_over(Outbox& out);

    /// Null if no round has been played since the arena was empty, or the last was too long to send.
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
    std::vector<ReplayPiece> pieces_;
};

} // namespace marble
