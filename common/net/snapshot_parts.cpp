#include "common/net/snapshot_parts.h"

#include <algorithm>
#include <cassert>

namespace marble {

std::vector<SnapshotPart> split_snapshot(Tick tick, ByteView encoded, const InputReport& report) {
    const auto count = static_cast<std::uint8_t>((encoded.size() + max_piece_size - 1) / max_piece_size);
    assert(count <= max_snapshot_parts);
    std::vector<SnapshotPart> parts;
    for (std::uint8_t index = 0; index < count; ++index) {
        const ByteView piece = encoded.first(std::min(encoded.size(), max_piece_size));
        parts.push_back({tick, report, index, count, {piece.begin(), piece.end()}});
        encoded = encoded.subspan(piece.size());
    }
    return parts;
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
    for (const std::optional<Bytes>& piece : parts_) {
        if (!piece) {
            return std::nullopt;
        }
        whole.insert(whole.end(), piece->begin(), piece->end());
    }
    parts_.clear(); // A duplicate now matches no count.
    return whole;
}

} // namespace marble
