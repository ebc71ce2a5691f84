// The latest snapshots of a round, and the newest of them encoded for each baseline that some client has.
// Clients with the same baseline get the same bytes. Once the ring has been round, it allocates nothing.
#pragma once

#include "server/core/arena.h"

#include <array>

namespace marble {

class SnapshotHistory {
public:
    bool empty() const { return count_ == 0; }
    Tick newest() const { return at(0).tick; }

    /// For a new round.
    void clear() { count_ = 0; }
    void add(const Arena& arena);

    /// The newest, as a delta if `baseline` is still kept, and else whole. Valid until the next call.
    ByteView encoded(const Arena& arena, std::optional<Tick> baseline);

private:
    struct Extent {
        std::size_t begin = 0;
        std::size_t size = 0;
    };

    /// 0 is the newest.
    const Round& at(std::size_t age) const {
        return rounds_[(newest_ + kept_snapshots - age) % kept_snapshots];
    }
    /// 0 if it is not to be had.
    std::size_t age_of(std::optional<Tick> baseline) const;

    std::array<Round, kept_snapshots> rounds_;
    std::size_t newest_ = 0;
    std::size_t count_ = 0;
    std::uint32_t checksum_ = 0;

    Bytes bytes_;
    /// Where in them each encoding is, by the age of its baseline.
    std::array<Extent, kept_snapshots> extents_{};
    DeltaMaker maker_;
    Snapshot delta_{.state = RoundDelta{}};
};

} // namespace marble
