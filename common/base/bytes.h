// Raw bytes, owned and borrowed.
#pragma once

#include "common/base/inplace_vector.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace marble::inline base {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// A datagram of this size is below the MTU of any ordinary link, tunnels included, so IP never fragments it.
inline constexpr std::size_t max_datagram_size = 1200;
using DatagramBytes = InplaceVector<std::uint8_t, max_datagram_size>;

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

} // namespace marble::inline base
