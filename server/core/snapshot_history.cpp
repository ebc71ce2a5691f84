#include "server/core/snapshot_history.h"

#include "common/net/wire.h"
#include "common/rules/checksum.h"

namespace marble::server {

void SnapshotHistory::add(const Arena& arena) {
    newest_ = (newest_ + 1) % kept_snapshots;
    count_ = std::min(count_ + 1, kept_snapshots);
    arena.take_snapshot(rounds_[newest_]);
    checksum_ = static_cast<std::uint32_t>(checksum(at(0)));
    extents_ = {};
    bytes_.clear();
    bytes_.reserve(4 * max_fragment_size);
}

ByteView SnapshotHistory::encoded(const Arena& arena, std::optional<Tick> baseline) {
    const std::size_t age = age_of(baseline);
    Extent& extent = extents_[age];
    if (extent.size == 0) {
        extent.begin = bytes_.size();
        if (age == 0) {
            encode(Snapshot{arena.round_number(), checksum_, at(0), at(0).paused_for}, bytes_);
        } else {
            auto& delta = std::get<RoundDelta>(delta_.state);
            delta.changes.reserve(max_fragment_size);
            encoder_.make(at(age), at(0), arena.setup(), delta);
            delta_.round = arena.round_number();
            delta_.checksum = checksum_;
            delta_.paused_for = at(0).paused_for;
            encode(delta_, bytes_);
        }
        extent.size = bytes_.size() - extent.begin;
    }
    return ByteView{bytes_}.subspan(extent.begin, extent.size);
}

std::size_t SnapshotHistory::age_of(std::optional<Tick> baseline) const {
    for (std::size_t age = 1; age < count_ && newest() - at(age).tick <= max_delta_age; ++age) {
        if (at(age).tick == baseline) {
            return age;
        }
    }
    return 0;
}

} // namespace marble::server
