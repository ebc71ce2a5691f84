// Cuts an encoded snapshot into fragments below the MTU, and reassembles them. Lost fragments are not sent
// again, since a newer snapshot is already on its way.
#pragma once

#include "common/net/messages.h"

#include <optional>
#include <vector>

namespace marble::inline net {

std::size_t count_fragments(ByteView encoded);
SnapshotFragment fragment_of(ByteView encoded, std::size_t index, Tick tick, const InputReport& report);

class SnapshotAssembler {
public:
    /// Returns the encoded snapshot, once this fragment completes it. Fragments of older snapshots are
    /// ignored.
    std::optional<Bytes> add(const SnapshotFragment& fragment);

private:
    std::optional<Tick> tick_;
    std::vector<std::optional<FragmentBytes>> fragments_;
};

} // namespace marble::inline net
