// Cuts an encoded snapshot into datagram-sized parts and joins them again. Lost parts are not sent again,
// since a newer snapshot is already on its way.
#pragma once

#include "common/net/messages.h"

#include <optional>
#include <vector>

namespace marble {

std::vector<SnapshotPart> split_snapshot(Tick tick, ByteView encoded, const InputReport& report);

class SnapshotAssembler {
public:
    /// The encoded snapshot, once this part completes it. Parts of older snapshots are ignored.
    std::optional<Bytes> add(const SnapshotPart& part);

private:
    std::optional<Tick> tick_;
    std::vector<std::optional<Bytes>> parts_;
};

} // namespace marble
