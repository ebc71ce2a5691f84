// The objects' share of a step. A map without objects never comes here.
#pragma once

#include "common/sim/awake_set.h"
#include "common/sim/move_and_slide.h"

#include <cstddef>
#include <vector>

namespace marble::inline sim {

class ObjectSolver {
public:
    explicit ObjectSolver(std::size_t capacity) : movers_(capacity) {}

    /// Applies the fields, and wakes the marbles that a platform carries or a bar may reach.
    void begin_tick(World& world, const Map& map, const Tuning& tuning, AwakeSet& awake_set, Events& events);

    /// Makes one substep's `move` among the walls and the bars. A marble that is crushed falls.
    void move(World& world, Slot slot, Vec move, int substep, const Map& map, const Tuning& tuning,
              MoveHistory& history, Events& events) const;

    /// Advances the clock, lands the marbles whose flight is over, and trips the pads.
    void end_tick(World& world, const Map& map, const Tuning& tuning, Events& events);

    /// Return where a marble's roll in the last step began and ended. A teleport comes after that.
    Vec start(Slot slot) const { return movers_[slot].start; }
    Vec end(Slot slot) const { return movers_[slot].end; }

private:
    struct Mover {
        Vec start;
        /// How far a platform takes the marble in this tick.
        Vec carry;
        /// Within this distance of its start, no bar can touch it in this tick.
        Fixed room;
        bool is_near_pad = false;
        Vec end{};
    };

    std::vector<Mover> movers_;
};

} // namespace marble::inline sim
