// Stops a crowd that presses against a wall.
//
// Bumps pass a push on by only a few marbles per substep. In a long queue, speed would build up behind the
// front until it bounced. So a marble that leans on a wall acts as a wall to the next, and so on outwards.
#pragma once

#include "common/sim/bumps.h"
#include "common/sim/roll.h"

#include <cstddef>
#include <span>
#include <vector>

namespace marble {

class Bracing {
public:
    explicit Bracing(std::size_t capacity) : braces_(capacity) {}

    /// Call after the marbles have moved, when bumps have had their bounce. It only ever takes speed away.
    void settle(std::span<Marble> marbles, std::span<const Contact> contacts, std::span<const Trail> trails);

private:
    struct Brace {
        /// 1 against a wall, 2 against such a marble, and so on. 0 if it leans on nothing.
        int layer = 0;
        Vec stopped;
        int supports = 0;
    };

    /// Lets the marbles of `leaning_layer` lean on those of `layer`. False if none did.
    bool lean_on(int layer, int leaning_layer, std::span<Marble> marbles, std::span<const Contact> contacts);
    void lean(Slot slot, Slot support, Direction towards, std::span<const Marble> marbles);

    std::vector<Brace> braces_;
};

} // namespace marble
