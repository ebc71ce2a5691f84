#include "common/sim/broad_phase.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace marble::inline sim {
namespace {

/// Columns and rows are about 52 px wide.
constexpr int strip_bits = 19;
constexpr int most_strips_reached = 4;
static_assert((max_marble_radius + max_top_speed).units * 4 < (most_strips_reached - 1) << strip_bits);

/// Room for every pair of 65 marbles on one spot. Marbles that do not overlap need half of it at most.
constexpr std::size_t pairs_per_marble = 32;

constexpr int strip_of(Fixed coordinate) {
    return coordinate.units >> strip_bits;
}

} // namespace

BroadPhase::BroadPhase(std::size_t capacity)
    : words_((capacity + 63) / 64), strips_(std::clamp<std::size_t>(std::bit_ceil(capacity), 32, 128)),
      columns_(strips_ * words_), rows_(strips_ * words_),
      pairs_(capacity * std::min(capacity / 2, pairs_per_marble) + 1) {}

void BroadPhase::rebuild(std::span<const Marble> marbles, Fixed reach) {
    assert(marbles.size() <= 64 * words_);
    std::ranges::fill(columns_, 0);
    std::ranges::fill(rows_, 0);
    const auto place = [words = words_, last = strips_ - 1](int strip) {
        return (static_cast<std::size_t>(strip) & last) * words;
    };
    std::size_t count = 0;

    // Each marble meets those already in the grid and then goes in itself, so each pair comes up once.
    for (Slot slot = 0; slot < marbles.size(); ++slot) {
        if (marbles[slot].state != MarbleState::Rolling) {
            continue;
        }
        const Vec position = marbles[slot].position;
        const std::size_t column = place(strip_of(position.x));
        const std::size_t row = place(strip_of(position.y));
        const std::size_t own_word = slot / 64U;
        for (std::size_t word = 0; word <= own_word; ++word) {
            for (std::uint64_t near = columns_[column + word] & rows_[row + word]; near != 0;
                 near &= near - 1) {
                const auto other =
                    static_cast<Slot>(64 * word + static_cast<std::size_t>(std::countr_zero(near)));
                // Without a branch, which the processor could only guess at.
                pairs_[count] = {other, slot};
                count +=
                    static_cast<std::size_t>(squared(marbles[other].position - position) <= squared(reach));
                count = std::min(count, max_pairs());
            }
        }
        const auto mark = [&](std::vector<std::uint64_t>& strips, Fixed middle) {
            for (int next = 0; next < most_strips_reached; ++next) {
                const int strip = std::min(strip_of(middle - reach) + next, strip_of(middle + reach));
                strips[place(strip) + own_word] |= std::uint64_t{1} << (slot % 64U);
            }
        };
        mark(columns_, position.x);
        mark(rows_, position.y);
    }
    count_ = count;
}

} // namespace marble::inline sim
