// The latest snapshots of a round, and the newest of them encoded for each baseline that some client has.
// Clients with the same baseline get the same bytes. Once the ring buffer is full, it allocates nothing.
#pragma once

#include "server/core/arena.h"

#include <array>

namespace marble::server {

class SnapshotHistory {
public:
    bool empty() const { return count_ == 0; }
    Tick newest() const { return at(0).tick; }

    /// Drops all snapshots, for a new round.
    void clear() { count_ = 0; }
    void add(const Arena& arena);

    /// Returns the newest snapshot, as a delta if `baseline` is still kept, and else whole. The bytes are
    /// valid until the next call.
    ByteView encoded(const Arena& arena, std::optional<Tick> baseline);

private:
    struct Extent {
        std::size_t begin = 0;
        std::size_t size = 0;
    };

    /// Returns the snapshot of that age, where 0 is the newest.
    const Round& at(std::size_t age) const {
        return rounds_[(newest_ + kept_snapshots - age) % kept_snapshots];
    }
    /// Returns the age of `baseline`, or 0 if it is not kept.
    std::size_t age_of(std::optional<Tick> baseline) const;

    std::array<Round, kept_snapshots> rounds_;
    std::size_t newest_ = 0;
    std::size_t count_ = 0;
    std::uint32_t checksum_ = 0;

    Bytes bytes_;
    /// Where in `bytes_` each encoding is, by the age of its baseline.
    std::array<Extent, kept_snapshots> extents_{};
    DeltaEncoder encoder_;
    Snapshot delta_{.state = RoundDelta{}};
};

} // namespace marble::server
