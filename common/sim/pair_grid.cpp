#include "common/sim/pair_grid.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <utility>

namespace marble {
namespace {

constexpr Slot nobody = std::numeric_limits<Slot>::max();

/// Cells of about 105 px, so that a search mostly covers two by two of them.
constexpr int cell_bits = 20;

/// Room for every pair of 65 marbles on one spot. Marbles that do not overlap need half of it at most.
constexpr std::size_t pairs_per_marble = 32;

} // namespace

PairGrid::PairGrid(std::size_t capacity)
    : max_pairs_(capacity * std::min(capacity / 2, pairs_per_marble)), buckets_(std::bit_ceil(2 * capacity)),
      entries_(capacity) {
    assert(capacity < nobody);
    pairs_.reserve(max_pairs_);
}

void PairGrid::rebuild(std::span<const Marble> marbles, Fixed reach) {
    assert(marbles.size() <= entries_.size());
    std::fill(buckets_.begin(), buckets_.end(), nobody);
    pairs_.clear();

    // Each marble meets those already in the grid and then goes in itself, so each pair comes up once.
    for (Slot slot = 0; slot < marbles.size(); ++slot) {
        if (marbles[slot].state != MarbleState::Rolling) {
            continue;
        }
        const Vec position = marbles[slot].position;
        const GridCell low = cell_of(position - Vec{reach, reach});
        const GridCell high = cell_of(position + Vec{reach, reach});
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                pair_with_cell(marbles, slot, {x, y}, reach);
            }
        }
        const GridCell home = cell_of(position);
        entries_[slot] = {home, std::exchange(bucket(home), slot)};
    }
}

PairGrid::GridCell PairGrid::cell_of(Vec point) {
    return {point.x.units >> cell_bits, point.y.units >> cell_bits};
}

Slot& PairGrid::bucket(GridCell cell) {
    const std::uint32_t hash = static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * 181U;
    return buckets_[hash & (buckets_.size() - 1)];
}

void PairGrid::pair_with_cell(std::span<const Marble> marbles, Slot slot, GridCell cell, Fixed reach) {
    for (Slot other = bucket(cell); other != nobody; other = entries_[other].next) {
        if (entries_[other].cell == cell && pairs_.size() < max_pairs_ &&
            squared(marbles[slot].position - marbles[other].position) <= squared(reach)) {
            pairs_.push_back({other, slot});
        }
    }
}

} // namespace marble
