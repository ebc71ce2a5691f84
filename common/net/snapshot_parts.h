// Cuts an encoded snapshot into datagram-sized parts and joins them again. Lost parts are not sent again,
// since a newer snapshot is already on its way.
#pragma once

#include "common/net/messages.h"

#include <optional>
#include <vector>

namespace marble {

std::size_t count_parts(ByteView encoded);
SnapshotPart part_of(ByteView encoded, std::size_t index, Tick tick, const InputReport& report);

class SnapshotAssembler {
public:
    /// The encoded snapshot, once this part completes it. Parts of older snapshots are ignored.
    std::optional<Bytes> add(const SnapshotPart& part);

private:
    std::optional<Tick> tick_;
    std::vector<std::optional<PieceBytes>> parts_;
};

} // namespace marble
