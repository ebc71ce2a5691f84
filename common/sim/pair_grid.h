// Finds the marbles that are near each other, at a cost that grows in line with their number.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/world.h"

#include <cstddef>
#include <span>
#include <vector>

namespace marble {

struct Pair {
    Slot a;
    Slot b;
};

/// The cells are hashed into a small table, so the size of the map does not matter.
class PairGrid {
public:
    explicit PairGrid(std::size_t capacity);

    /// Lists each pair of rolling marbles whose centres are within `reach`.
    void rebuild(std::span<const Marble> marbles, Fixed reach);

    std::span<const Pair> pairs() const { return pairs_; }
    std::size_t max_pairs() const { return max_pairs_; }

private:
    struct GridCell {
        int x = 0;
        int y = 0;

        friend bool operator==(GridCell, GridCell) = default;
    };
    struct Entry {
        GridCell cell;
        Slot next = 0;
    };

    static GridCell cell_of(Vec point);
    Slot& bucket(GridCell cell);
    void pair_with_cell(std::span<const Marble> marbles, Slot slot, GridCell cell, Fixed reach);

    std::size_t max_pairs_;
    std::vector<Slot> buckets_;
    std::vector<Entry> entries_;
    std::vector<Pair> pairs_;
};

} // namespace marble
