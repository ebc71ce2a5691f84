// Decodes delta-compressed snapshots, and keeps the recent ones as baselines for later deltas.
#pragma once

#include "common/net/messages.h"

#include <deque>
#include <optional>

namespace marble::client {

class SnapshotDecoder {
public:
    enum class Outcome { Applied, Unusable, Desync };

    /// Decodes a snapshot of the round that `setup` describes. Snapshots must come in the order of their
    /// ticks.
    Outcome add(Snapshot snapshot, Tick tick, const Setup& setup);

    /// Returns the newest round. Some snapshot must have been applied.
    const Round& newest() const { return rounds_.back(); }

    /// Returns the tick to acknowledge as the baseline. Without one, the server sends a whole snapshot.
    std::optional<Tick> baseline() const {
        return rounds_.empty() ? std::nullopt : std::optional{newest().tick};
    }

private:
    std::deque<Round> rounds_;
};

} // namespace marble::client
