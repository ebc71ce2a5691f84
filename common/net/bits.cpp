#include "common/net/bits.h"

#include <bit>
#include <cassert>
#include <cstdlib>

namespace marble {

void BitWriter::flag(const bool& value) {
    if (size_ % 8 == 0) {
        bytes_.push_back(0);
    }
    bytes_.back() |= static_cast<std::uint8_t>((value ? 1U : 0U) << (size_++ % 8));
}

void BitWriter::number(const std::int32_t& value, int usual_bits) {
    assert(std::abs(value) <= max_packed_number);
    const auto folded = static_cast<std::uint32_t>(value < 0 ? -2 * value - 1 : 2 * value);
    const std::uint32_t code = folded + (1U << usual_bits);
    const int width = 32 - std::countl_zero(code);
    for (int extra = width - 1; extra > usual_bits; --extra) {
        flag(false);
    }
    for (int bit = width - 1; bit >= 0; --bit) {
        flag(((code >> bit) & 1U) != 0);
    }
}

void BitReader::flag(bool& value) {
    value = next();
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

bool BitReader::next() {
    failed_ = failed_ || position_ == 8 * bytes_.size();
    if (failed_) {
        return false;
    }
    const unsigned byte = bytes_[position_ / 8];
    return ((byte >> (position_++ % 8)) & 1U) != 0;
}

} // namespace marble
