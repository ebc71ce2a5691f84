// Shock propagation stops a crowd that presses against a wall.
//
// The contact solver passes a push on by only a few marbles per substep. In a long queue, speed would build
// up behind the front until it bounced. So a marble that leans on a wall acts as a wall to the next, and so
// on outwards.
#pragma once

#include "common/sim/contact_solver.h"
#include "common/sim/move_and_slide.h"

#include <cstddef>
#include <span>
#include <vector>

namespace marble::inline sim {

class ShockPropagation {
public:
    explicit ShockPropagation(std::size_t capacity) : supports_(capacity) {}

    /// Takes away the speed with which marbles press on their supports, and never adds any. Call it after the
    /// marbles have moved.
    void settle(std::span<Marble> marbles, std::span<const Contact> contacts,
                std::span<const MoveHistory> histories);

private:
    struct Support {
        /// The layer is 1 against a wall, 2 against such a marble, and so on. It is 0 for a marble that leans
        /// on nothing.
        int layer = 0;
        Vec stopped;
        int supports = 0;
    };

    /// Lets the marbles of `leaning_layer` lean on those of `layer`. It returns false if none did.
    bool lean_on(int layer, int leaning_layer, std::span<Marble> marbles, std::span<const Contact> contacts);
    void lean(Slot slot, Slot support, Direction towards, std::span<const Marble> marbles);

    std::vector<Support> supports_;
};

} // namespace marble::inline sim
