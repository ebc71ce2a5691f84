// The one function that moves marbles. The server, prediction, bots and the tools all call it.
#pragma once

#include "common/sim/awake_set.h"
#include "common/sim/contact_solver.h"
#include "common/sim/events.h"
#include "common/sim/input.h"
#include "common/sim/map.h"
#include "common/sim/move_and_slide.h"
#include "common/sim/object_solver.h"
#include "common/sim/sensors.h"
#include "common/sim/shock_propagation.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <span>
#include <vector>

namespace marble::inline sim {

/// The scratch memory that a step works in, set aside once so that stepping allocates nothing. It carries no
/// state from one step to the next, so one workspace serves any number of worlds up to its capacity.
struct Workspace {
    explicit Workspace(std::size_t capacity)
        : events(capacity), movers(capacity), bumps(capacity), bracing(capacity), prizes(capacity),
          objects(capacity), histories(capacity) {}

    /// The events of the last step.
    Events events;

    AwakeSet movers;
    ContactSolver bumps;
    ShockPropagation bracing;
    Sensors prizes;
    ObjectSolver objects;
    std::vector<MoveHistory> histories;
};

/// Advances `world` by one tick, with one input per slot; marbles beyond the last input get none. The same
/// arguments give the same bits on every machine.
void step(World& world, const Map& map, const Tuning& tuning, std::span<const Input> inputs, Workspace& work);

/// Integrates a marble's velocity for one tick, from its input and the tile under it.
void accelerate(Marble& marble, Input input, Tile tile, const Tuning& tuning);

/// Returns the damping factor: the share of its speed that a marble keeps per tick on `tile`.
Ratio speed_kept(Tile tile, const Tuning& tuning);

/// Returns what `tile` adds to the velocity of a marble on it, per tick.
Vec arrow_push(Tile tile, const Tuning& tuning);

} // namespace marble::inline sim
