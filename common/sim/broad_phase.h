// The broad phase finds the marbles that are near each other, at a cost that grows about in line with their
// number.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/world.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace marble::inline sim {

struct Pair {
    Slot a;
    Slot b;
};

/// A uniform grid. Each of its columns and rows has a bit for every marble that reaches into it, so one AND
/// tells which of 64 marbles reach into a cell. The grid repeats, so the size of the map does not matter.
class BroadPhase {
public:
    explicit BroadPhase(std::size_t capacity);

    /// Lists each pair of rolling marbles whose centres are within `reach`.
    void rebuild(std::span<const Marble> marbles, Fixed reach);

    std::span<const Pair> pairs() const { return std::span{pairs_}.first(count_); }
    std::size_t max_pairs() const { return pairs_.size() - 1; }

private:
    std::size_t words_;
    std::size_t strips_;
    std::vector<std::uint64_t> columns_;
    std::vector<std::uint64_t> rows_;
    /// The list has one entry to spare, for a pair that is written down and then not counted.
    std::vector<Pair> pairs_;
    std::size_t count_ = 0;
};

} // namespace marble::inline sim
