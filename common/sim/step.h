// The one function that moves marbles. The server, prediction, bots and the tools all call it.
#pragma once

#include "common/sim/bracing.h"
#include "common/sim/bumps.h"
#include "common/sim/events.h"
#include "common/sim/input.h"
#include "common/sim/map.h"
#include "common/sim/movers.h"
#include "common/sim/prizes.h"
#include "common/sim/roll.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <span>
#include <vector>

namespace marble {

/// The memory that a step works in, set aside once so that stepping allocates nothing. It carries no state
/// from one step to the next, so one workspace serves any number of worlds up to its capacity.
struct Workspace {
    explicit Workspace(std::size_t capacity)
        : events(capacity), movers(capacity), bumps(capacity), bracing(capacity), prizes(capacity),
          trails(capacity) {}

    /// What happened in the last step.
    Events events;

    Movers movers;
    Bumps bumps;
    Bracing bracing;
    Prizes prizes;
    std::vector<Trail> trails;
};

/// Advances `world` by one tick, with one input per slot; marbles beyond the last input get none. The same
/// arguments give the same bits on every machine.
void step(World& world, const Map& map, const Tuning& tuning, std::span<const Input> inputs, Workspace& work);

/// The first part of a tick: what input and the tile under a marble do to its velocity.
void accelerate(Marble& marble, Input input, Tile tile, const Tuning& tuning);

/// The share of its speed that a marble keeps per tick on `tile`.
Ratio speed_kept(Tile tile, const Tuning& tuning);

/// What `tile` adds to the velocity of a marble on it, per tick.
Vec arrow_push(Tile tile, const Tuning& tuning);

} // namespace marble
