#include "common/sim/object_solver.h"

#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/fields.h"
#include "common/sim/pads.h"

namespace marble::inline sim {
namespace {

void crush(Marble& marble, Slot slot, Events& events) {
    marble.state = MarbleState::Falling;
    marble.velocity = {};
    marble.air = marble.flight = marble.time_on_bar = 0;
    events.add({EventKind::Crush, slot, marble.position});
    events.add({marble.ball ? EventKind::BallFall : EventKind::Fall, slot, marble.position});
}

/// A marble that comes down on a bar, or is put there, stays in the air until it has rolled off. One that is
/// jammed there, against a wall or another bar, is crushed.
void rest_on_bar(World& world, Slot slot, const Map& map, const Tuning& tuning, Events& events) {
    constexpr Fixed roll_off = 0.15_px;
    constexpr int longest_time_on_bar = 60;
    Marble& marble = world.marbles[slot];
    const auto contact = touch_bars(map, world, world.clock, marble.position, tuning.marble_radius);
    if (!contact) {
        marble.time_on_bar = 0;
    } else if (marble.time_on_bar >= longest_time_on_bar) {
        crush(marble, slot, events);
    } else {
        ++marble.time_on_bar;
        marble.air = marble.flight = 1;
        marble.velocity = limited(marble.velocity + with_length(contact->offset, roll_off), max_speed);
    }
}

/// Returns an upper bound of the vector's length.
Fixed taxicab_length(Vec vector) {
    return abs(vector.x) + abs(vector.y);
}

void fly_on(World& world, Slot slot, const Map& map, const Tuning& tuning, Events& events) {
    Marble& marble = world.marbles[slot];
    marble.ghost = true;
    if (--marble.air > 0) {
        return;
    }
    if (marble.flight > 1) {
        events.add({EventKind::Land, slot, marble.position});
    }
    marble.flight = 0;
    rest_on_bar(world, slot, map, tuning, events);
}

} // namespace

void ObjectSolver::begin_tick(World& world, const Map& map, const Tuning& tuning, AwakeSet& awake_set,
                              Events& events) {
    const Fixed most_gained = tuning.thrust * 2 + tuning.arrow_push;
    for (Slot slot = 0; slot < world.marbles.size(); ++slot) {
        Marble& marble = world.marbles[slot];
        const Cell& cell = map.cell(tile_under(marble.position));
        Mover& mover = movers_[slot];
        mover = {
            marble.position, {}, bar_margin - tuning.marble_radius - bar_radius, cell.has(ObjectLayer::Pads)};
        if (marble.state == MarbleState::Rolling && cell.has(ObjectLayer::Bars) && marble.ghost &&
            marble.air == 0) {
            rest_on_bar(world, slot, map, tuning, events);
        }
        if (marble.state != MarbleState::Rolling) {
            continue;
        }
        if (cell.has(ObjectLayer::Fields)) {
            marble.velocity += field_push(map.objects(), marble.position, marble.air > 0, world.clock);
        }
        if (marble.air > 0) {
            continue;
        }
        if (const Object* platform =
                cell.has(ObjectLayer::Decks) ? platform_under(map, world, marble.position) : nullptr) {
            mover.carry =
                shuttle_offset(*platform, world.clock + Ticks{1}) - shuttle_offset(*platform, world.clock);
        }
        if (cell.has(ObjectLayer::Bars)) {
            mover.room = room_among_bars(map, world, marble.position, tuning.marble_radius);
        }
        if (mover.carry != Vec{} || taxicab_length(marble.velocity) + most_gained >= mover.room) {
            awake_set.wake(marble, slot, 0);
        }
    }
}

void ObjectSolver::move(World& world, Slot slot, Vec move, int substep, const Map& map, const Tuning& tuning,
                        MoveHistory& history, Events& events) const {
    Marble& marble = world.marbles[slot];
    move += substep_move(movers_[slot].carry, substep);
    if (marble.state != MarbleState::Rolling || marble.air > 0 ||
        taxicab_length(marble.position - movers_[slot].start) + taxicab_length(move) < movers_[slot].room ||
        !map.cell(tile_under(marble.position)).has(ObjectLayer::Bars)) {
        move_and_slide(marble, slot, move, map, tuning, history, events);
    } else if (!move_among_bars(world, slot, move, world.clock + Substeps{substep + 1}, map, tuning, history,
                                events)) {
        crush(marble, slot, events);
    }
}

void ObjectSolver::end_tick(World& world, const Map& map, const Tuning& tuning, Events& events) {
    ++world.clock;
    for (Slot slot = 0; slot < world.marbles.size(); ++slot) {
        Marble& marble = world.marbles[slot];
        movers_[slot].end = marble.state == MarbleState::Rolling ? marble.position : movers_[slot].start;
        if (marble.state != MarbleState::Rolling) {
            marble.air = marble.flight = marble.time_on_bar = 0;
        } else if (marble.air > 0) {
            fly_on(world, slot, map, tuning, events);
        } else if (movers_[slot].is_near_pad ||
                   taxicab_length(marble.position - movers_[slot].start) > pad_margin) {
            const std::uint8_t teleports = marble.teleports;
            trip_pads(world, slot, movers_[slot].start, map, tuning, events);
            if (marble.teleports != teleports) {
                rest_on_bar(world, slot, map, tuning, events);
            }
        }
    }
}

} // namespace marble::inline sim
