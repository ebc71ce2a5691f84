#include "common/rules/advance.h"

#include "common/rules/modes.h"

#include <algorithm>
#include <cassert>

namespace marble {
namespace {

/// As a ghost, so that nobody is ever stuck in someone else.
void put_down(Marble& marble, Vec place) {
    marble = {.position = place, .state = MarbleState::Rolling, .ghost = true};
}

/// The start place that the fewest players call home.
Vec free_start(const Round& round, const Setup& setup) {
    const auto users = [&](Vec place) {
        int count = 0;
        for (Slot slot = 0; slot < round.players.size(); ++slot) {
            count += round.in_use(slot) && round.players[slot].home == place ? 1 : 0;
        }
        return count;
    };
    return *std::min_element(setup.start_places.begin(), setup.start_places.end(),
                             [&](Vec a, Vec b) { return users(a) < users(b); });
}

void apply(const TickRecord& record, Round& round, const Setup& setup) {
    for (const Slot slot : record.departures) {
        round.players[slot] = {};
        round.world.marbles[slot] = {};
    }
    for (const Arrival arrival : record.arrivals) {
        assert(!round.in_use(arrival.slot));
        round.players[arrival.slot] = {.bot = arrival.bot, .home = free_start(round, setup)};
        put_down(round.world.marbles[arrival.slot], round.players[arrival.slot].home);
    }
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        round.players[slot].input = round.in_use(slot) ? record.inputs[slot] : Input{};
    }
}

void bring_back_fallen(Round& round) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Player& player = round.players[slot];
        Marble& marble = round.world.marbles[slot];
        if (marble.state == MarbleState::Falling && player.falling_for++ >= respawn_time) {
            player.falling_for = {};
            put_down(marble, player.home);
        }
    }
}

bool is_empty(const Round& round) {
    return std::all_of(round.world.marbles.begin(), round.world.marbles.end(),
                       [](const Marble& marble) { return marble.state == MarbleState::Absent; });
}

void enter(Round& round, Phase phase) {
    round.phase = phase;
    round.phase_age = {};
}

} // namespace

void advance(Round& round, const Setup& setup, const TickRecord& record, Workspace& work) {
    work.events.clear();
    round.tick = round.tick.next();
    ++round.phase_age;
    apply(record, round, setup);

    switch (round.phase) {
    case Phase::Waiting:
    case Phase::Countdown:
        if (is_empty(round)) {
            enter(round, Phase::Waiting);
        } else if (round.phase == Phase::Waiting && round.phase_age >= waiting_time) {
            enter(round, Phase::Countdown);
        } else if (round.phase == Phase::Countdown && round.phase_age >= countdown_time) {
            enter(round, Phase::Playing);
        }
        break;
    case Phase::Playing:
        step(round.world, setup.map(), setup.tuning, record.inputs, work);
        setup.mode->judge(round, setup, work.events);
        bring_back_fallen(round);
        if (time_left(round, setup) == Ticks{} || setup.mode->is_decided(round)) {
            enter(round, Phase::Results);
        }
        break;
    case Phase::Results:
        break;
    }
}

} // namespace marble
