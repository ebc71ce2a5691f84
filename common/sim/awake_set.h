// The awake set: the marbles that are moved substep by substep.
//
// Most meet nothing in a tick. They coast: they stay at their start, and make their whole move at the end.
// The substeps add up to that move exactly, so the result is the same. A coasting marble is woken when
// another comes near.
#pragma once

#include "common/sim/substep.h"
#include "common/sim/world.h"

#include <algorithm>
#include <span>
#include <vector>

namespace marble::inline sim {

class AwakeSet {
public:
    explicit AwakeSet(std::size_t capacity) : is_awake_(capacity) { awake_.reserve(capacity); }

    /// Returns the awake marbles in the order of their slots, which is the order of their events.
    std::span<const Slot> awake() const { return awake_; }
    bool is_awake(Slot slot) const { return is_awake_[slot] != 0; }

    /// Brings the marble to where it has coasted by the start of `substep`.
    void wake(Marble& marble, Slot slot, int substep) {
        if (!is_awake(slot)) {
            is_awake_[slot] = 1;
            awake_.insert(std::upper_bound(awake_.begin(), awake_.end(), slot), slot);
            marble.position += marble.velocity * substep / substeps;
        }
    }

    /// Moves the marbles that have coasted all the way.
    void end_tick(std::span<Marble> marbles) {
        for (Slot slot = 0; slot < marbles.size(); ++slot) {
            Marble& marble = marbles[slot];
            const bool awake = is_awake(slot);
            is_awake_[slot] = 0;
            // A multiplication in place of a branch, which the CPU would often predict wrongly.
            marble.position += marble.velocity * static_cast<int>(!awake && is_in_play(marble.state));
        }
        awake_.clear();
    }

private:
    std::vector<std::uint8_t> is_awake_;
    std::vector<Slot> awake_;
};

} // namespace marble::inline sim
