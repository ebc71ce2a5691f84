#include "common/net/snapshot_fragments.h"

#include <algorithm>
#include <cassert>

namespace marble::inline net {

std::size_t count_fragments(ByteView encoded) {
    assert(encoded.size() <= max_snapshot_size);
    return (encoded.size() + max_fragment_size - 1) / max_fragment_size;
}

SnapshotFragment fragment_of(ByteView encoded, std::size_t index, Tick tick, const InputReport& report) {
    const ByteView rest = encoded.subspan(index * max_fragment_size);
    return {tick, report, static_cast<std::uint8_t>(index),
            static_cast<std::uint8_t>(count_fragments(encoded)),
            rest.first(std::min(rest.size(), max_fragment_size))};
}

std::optional<Bytes> SnapshotAssembler::add(const SnapshotFragment& fragment) {
    if (!tick_ || fragment.tick > *tick_) {
        tick_ = fragment.tick;
        fragments_.assign(fragment.count, std::nullopt);
    }
    if (fragment.tick != *tick_ || fragment.count != fragments_.size()) {
        return std::nullopt;
    }
    fragments_[fragment.index] = fragment.bytes;

    Bytes whole;
    for (const std::optional<FragmentBytes>& piece : fragments_) {
        if (!piece) {
            return std::nullopt;
        }
        append(whole, *piece);
    }
    fragments_.clear(); // A duplicate now matches no count.
    return whole;
}

} // namespace marble::inline net
