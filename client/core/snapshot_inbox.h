// Turns snapshots back into rounds, and keeps the recent ones for later deltas to build on.
#pragma once

#include "common/net/messages.h"

#include <deque>
#include <optional>

namespace marble {

class SnapshotInbox {
public:
    enum class Outcome { Applied, Unusable, Desync };

    /// For a snapshot of the round that `setup` describes. Snapshots must come in the order of their ticks.
    Outcome add(Snapshot snapshot, Tick tick, const Setup& setup);

    /// After `Applied`.
    const Round& newest() const { return rounds_.back(); }

    /// What to tell the server. With nothing, it sends a whole snapshot.
    std::optional<Tick> baseline() const {
        return rounds_.empty() ? std::nullopt : std::optional{newest().tick};
    }

private:
    std::deque<Round> rounds_;
};

} // namespace marble
