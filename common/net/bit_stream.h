// Bit packing, for the two things that are sent so often that a byte each is too much: motion and input. The
// writer and the reader have the same calls, so one function can do both.
#pragma once

#include "common/base/bytes.h"

#include <cstddef>
#include <cstdint>

namespace marble::inline net {

class BitWriter {
public:
    static constexpr bool reads = false;

    /// The writer appends to `bytes`.
    explicit BitWriter(Bytes& bytes) : bytes_(bytes) {}

    void flag(const bool& value) { put(value ? 1 : 0, 1); }

    /// Writes an Exp-Golomb code: `usual_bits + 1` bits for a number that fits in `usual_bits` with its sign,
    /// and two more for each doubling beyond that.
    void number(const std::int32_t& value, int usual_bits);
    /// Appends the first `count` bits that another writer has written.
    void append(ByteView bits, std::size_t count);

    std::size_t bit_count() const { return 8 * bytes_.size() - static_cast<std::size_t>(spare_bits_); }

private:
    /// Appends `count` bits, the lowest first.
    void put(std::uint32_t bits, int count);

    Bytes& bytes_;
    /// The number of bits in the last byte that are still unused.
    int spare_bits_ = 0;
};

/// Past the end, or after a number that is too large, a reader yields zeros and `read_whole` is false.
class BitReader {
public:
    static constexpr bool reads = true;

    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    void flag(bool& value) { value = next(); }
    void number(std::int32_t& value, int usual_bits);

    bool read_whole() const { return !failed_ && (position_ + 7) / 8 == bytes_.size(); }

private:
    bool next() {
        failed_ = failed_ || position_ == 8 * bytes_.size();
        if (failed_) {
            return false;
        }
        const unsigned byte = bytes_[position_ / 8];
        return ((byte >> (position_++ % 8)) & 1U) != 0;
    }

    ByteView bytes_;
    std::size_t position_ = 0;
    bool failed_ = false;
};

/// No packed number may be further from zero than this, so adding one to a coordinate cannot overflow.
inline constexpr std::int32_t max_packed_number = 1 << 29;

} // namespace marble::inline net
