#include "common/net/bit_stream.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>

namespace marble::inline net {
namespace {

/// Bytes fill from their lowest bit, but a code goes highest bit first.
std::uint32_t reversed(std::uint32_t bits) {
    bits = std::rotl(bits, 16);
    bits = (bits & 0x00ff00ffU) << 8U | (bits >> 8U & 0x00ff00ffU);
    bits = (bits & 0x0f0f0f0fU) << 4U | (bits >> 4U & 0x0f0f0f0fU);
    bits = (bits & 0x33333333U) << 2U | (bits >> 2U & 0x33333333U);
    return (bits & 0x55555555U) << 1U | (bits >> 1U & 0x55555555U);
}

} // namespace

void BitWriter::number(const std::int32_t& value, int usual_bits) {
    assert(std::abs(value) <= max_packed_number);
    const auto folded = static_cast<std::uint32_t>(value < 0 ? -2 * value - 1 : 2 * value);
    const std::uint32_t code = folded + (1U << usual_bits);
    const int width = 32 - std::countl_zero(code);
    put(0, width - 1 - usual_bits);
    put(reversed(code) >> (32 - width), width);
}

void BitWriter::append(ByteView bits, std::size_t count) {
    for (std::size_t done = 0; done < count; done += 8) {
        const auto width = static_cast<int>(std::min<std::size_t>(count - done, 8));
        put(bits[done / 8] & ((1U << width) - 1), width);
    }
}

void BitWriter::put(std::uint32_t bits, int count) {
    std::uint64_t rest = bits;
    if (spare_bits_ > 0) {
        bytes_.back() |= static_cast<std::uint8_t>(rest << (8 - spare_bits_));
        rest >>= spare_bits_;
    }
    for (spare_bits_ -= count; spare_bits_ < 0; spare_bits_ += 8, rest >>= 8U) {
        bytes_.push_back(static_cast<std::uint8_t>(rest));
    }
}

void BitReader::number(std::int32_t& value, int usual_bits) {
    int rest = usual_bits;
    while (!failed_ && !next()) {
        failed_ = failed_ || ++rest > 30;
    }
    std::uint32_t code = 1;
    for (; rest > 0 && !failed_; --rest) {
        code = (code << 1U) | (next() ? 1U : 0U);
    }
    const std::uint32_t folded = code - (1U << usual_bits);
    failed_ = failed_ || folded > 2U * max_packed_number;
    const auto half = static_cast<std::int32_t>(failed_ ? 0 : (folded + 1) / 2);
    value = folded % 2 == 0 ? half : -half;
}

} // namespace marble::inline net
