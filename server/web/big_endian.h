// Numbers in network byte order, as STUN and SCTP have them.
#pragma once

#include "common/base/bytes.h"

namespace marble::server {

inline std::size_t read_16(ByteView bytes, std::size_t at) {
    return std::size_t{bytes[at]} * 256 + bytes[at + 1];
}

inline void append_16(Bytes& bytes, std::size_t number) {
    bytes.push_back(static_cast<std::uint8_t>(number >> 8U));
    bytes.push_back(static_cast<std::uint8_t>(number));
}

/// Both protocols pad each part of a packet to a multiple of four bytes.
inline std::size_t padded(std::size_t size) {
    return (size + 3) / 4 * 4;
}

} // namespace marble::server
