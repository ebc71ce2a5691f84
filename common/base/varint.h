// Varints (LEB128): seven bits to a byte, low bits first. The top bit says that more follow.
#pragma once

#include "common/base/bytes.h"

#include <optional>

namespace marble::inline base {

void put_varint(auto& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        bytes.push_back(static_cast<std::uint8_t>(value | 0x80U));
    }
    bytes.push_back(static_cast<std::uint8_t>(value));
}

/// Takes a varint off the front of `rest`. Each number has one spelling: no padding, and no bits beyond 64.
inline std::optional<std::uint64_t> take_varint(ByteView& rest) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest.empty(); shift += 7) {
        const std::uint64_t byte = rest.front();
        rest = rest.subspan(1);
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80) {
            const bool is_plain = (byte != 0 || shift == 0) && (shift < 63 || byte == 1);
            return is_plain ? std::optional{value} : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace marble::inline base
