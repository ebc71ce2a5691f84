#include "common/sim/step.h"

#include "common/sim/decks.h"
#include "common/sim/depenetrate.h"
#include "common/sim/fast_reject.h"
#include "common/sim/substep.h"

#include <cassert>

namespace marble::inline sim {
namespace {

/// A falling marble drifts on a little way, which reads better than stopping dead at the ledge.
constexpr Ratio speed_kept_falling = 0.9_ratio;
/// With twice the thrust, that makes about the same top speed as on floor, reached in half the time.
constexpr Ratio speed_kept_with_grip = 0.98_ratio;

Vec thrust(Input input, const Tuning& tuning) {
    const Vec stick = as_vec({input.x, input.y});
    return squared(stick) > squared(Fixed{Input::full}) ? with_length(stick, tuning.thrust)
                                                        : scaled(stick, tuning.thrust.units, Input::full);
}

// The step is compiled twice, so that a map without objects pays nothing for them.
template <bool HasObjects>
Tile ground_under(const Marble& marble, const World& world, const Map& map) {
    return HasObjects ? surface_at(map, world, marble.position)
                      : world.tile(map.cell(tile_under(marble.position)));
}

template <bool HasObjects>
void accelerate_all(World& world, const Map& map, const Tuning& tuning, std::span<const Input> inputs) {
    auto input = inputs.begin();
    for (Marble& marble : world.marbles) {
        accelerate(marble, input != inputs.end() ? *input++ : Input{},
                   ground_under<HasObjects>(marble, world, map), tuning);
    }
}

/// Wakes the marbles that cannot coast even if no other marble comes near.
void wake_near_things(World& world, const Map& map, const Tuning& tuning, Workspace& work) {
    Slot slot = 0;
    for (Marble& marble : world.marbles) {
        if (is_in_play(marble.state) &&
            (!is_trivially_clear(map, tuning.marble_radius, marble.position, marble.velocity) ||
             work.prizes.is_near_loose_gem(world, marble.position, tuning))) {
            work.movers.wake(marble, slot, 0);
            if (marble.state == MarbleState::Rolling) {
                marble.position =
                    depenetrate(map, tuning.marble_radius, marble.position).value_or(marble.position);
            }
        }
        ++slot;
    }
}

template <bool HasObjects>
void move_all(World& world, const Map& map, const Tuning& tuning, int substep, Workspace& work) {
    work.bumps.collide(world.marbles, work.movers, map, tuning, substep, work.events);
    for (const Slot slot : work.movers.awake()) {
        Marble& marble = world.marbles[slot];
        if (!is_in_play(marble.state)) {
            continue;
        }
        const Vec move = substep_move(marble.velocity, substep) + work.bumps.shove(slot);
        if constexpr (HasObjects) {
            work.objects.move(world, slot, move, substep, map, tuning, work.histories[slot], work.events);
        } else {
            move_and_slide(marble, slot, move, map, tuning, work.histories[slot], work.events);
        }
        if (marble.state == MarbleState::Rolling) {
            work.prizes.pass(world, slot, work.histories[slot].path, map, tuning, work.events);
        }
    }
    work.bracing.settle(world.marbles, work.bumps.contacts(), work.histories);
    work.prizes.award(world, work.events);
}

template <bool HasObjects>
void start_falls(World& world, const Map& map, Events& events) {
    for (Slot slot = 0; slot < world.marbles.size(); ++slot) {
        Marble& marble = world.marbles[slot];
        if (marble.state == MarbleState::Rolling &&
            ground_under<HasObjects>(marble, world, map) == Tile::Drop && marble.air == 0) {
            marble.state = MarbleState::Falling;
            events.add({marble.ball ? EventKind::BallFall : EventKind::Fall, slot, marble.position});
        }
    }
}

template <bool HasObjects>
void step_on(World& world, const Map& map, const Tuning& tuning, std::span<const Input> inputs,
             Workspace& work) {
    assert(inputs.size() <= world.marbles.size() && world.marbles.size() <= work.histories.size());
    work.events.clear();
    work.prizes.begin_tick(world);
    if constexpr (HasObjects) {
        work.objects.begin_tick(world, map, tuning, work.movers, work.events);
    }
    accelerate_all<HasObjects>(world, map, tuning, inputs);
    wake_near_things(world, map, tuning, work);
    work.bumps.begin_tick(world.marbles, work.movers, tuning);
    for (int substep = 0; substep < substeps; ++substep) {
        move_all<HasObjects>(world, map, tuning, substep, work);
    }
    for (const Slot slot : work.movers.awake()) {
        work.histories[slot].slid_on = {};
    }
    work.movers.end_tick(world.marbles);
    work.bumps.end_tick(world.marbles, tuning);
    if constexpr (HasObjects) {
        work.objects.end_tick(world, map, tuning, work.events);
    }

    start_falls<HasObjects>(world, map, work.events);
}

} // namespace

void step(World& world, const Map& map, const Tuning& tuning, std::span<const Input> inputs,
          Workspace& work) {
    if (map.has_objects()) {
        step_on<true>(world, map, tuning, inputs, work);
    } else {
        step_on<false>(world, map, tuning, inputs, work);
    }
}

void accelerate(Marble& marble, Input input, Tile tile, const Tuning& tuning) {
    if (marble.air > 0) {
        // In the air there is no friction, and half the thrust to aim the landing with.
        marble.velocity = limited(marble.velocity + thrust(input, tuning) / 2, tuning.top_speed);
    } else if (marble.state == MarbleState::Rolling && marble.grip) {
        marble.velocity =
            limited((marble.velocity + thrust(input, tuning) * 2) * speed_kept_with_grip, tuning.top_speed);
    } else if (marble.state == MarbleState::Rolling) {
        const Vec pushed = marble.velocity + thrust(input, tuning) + arrow_push(tile, tuning);
        marble.velocity = limited(pushed * speed_kept(tile, tuning), tuning.top_speed);
    } else if (marble.state == MarbleState::Falling) {
        marble.velocity = marble.velocity * speed_kept_falling;
    }
}

Ratio speed_kept(Tile tile, const Tuning& tuning) {
    switch (info(tile).ground) {
    case Ground::Rough:
        return tuning.speed_kept_on_rough;
    case Ground::Smooth:
        return tuning.speed_kept_on_smooth;
    default:
        return tuning.speed_kept_on_floor;
    }
}

Vec arrow_push(Tile tile, const Tuning& tuning) {
    return as_vec(info(tile).arrow) * tuning.arrow_push.units;
}

} // namespace marble::inline sim
