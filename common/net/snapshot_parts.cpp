#include "common/net/snapshot_parts.h"

#include <algorithm>
#include <cassert>

namespace marble {

std::size_t count_parts(ByteView encoded) {
    assert(encoded.size() <= max_snapshot_size);
    return (encoded.size() + max_piece_size - 1) / max_piece_size;
}

SnapshotPart part_of(ByteView encoded, std::size_t index, Tick tick, const InputReport& report) {
    const ByteView rest = encoded.subspan(index * max_piece_size);
    return {tick, report, static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(count_parts(encoded)),
            rest.first(std::min(rest.size(), max_piece_size))};
}

std::optional<Bytes> SnapshotAssembler::add(const SnapshotPart& part) {
    if (!tick_ || part.tick > *tick_) {
        tick_ = part.tick;
        parts_.assign(part.count, std::nullopt);
    }
    if (part.tick != *tick_ || part.count != parts_.size()) {
        return std::nullopt;
    }
    parts_[part.index] = part.bytes;

    Bytes whole;
    for (const std::optional<PieceBytes>& piece : parts_) {
        if (!piece) {
            return std::nullopt;
        }
        append(whole, *piece);
    }
    parts_.clear(); // A duplicate now matches no count.
    return whole;
}

} // namespace marble
