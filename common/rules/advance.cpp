#include "common/rules/advance.h"

#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <algorithm>

namespace marble {
namespace {

void apply(const TickRecord& record, Round& round, const Setup& setup) {
    for (const Slot slot : record.departures) {
        round.players[slot] = {};
        round.world.marbles[slot] = {};
    }
    for (const Arrival arrival : record.arrivals) {
        spawn(round, setup, arrival.slot, arrival.bot);
    }
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        round.players[slot].input = round.in_use(slot) ? record.inputs[slot] : Input{};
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
        setup.mode->play(round, setup, record.inputs, work);
        if (time_left(round, setup) == Ticks{} || setup.mode->is_decided(round)) {
            enter(round, Phase::Results);
        }
        break;
    case Phase::Results:
        break;
    }
}

} // namespace marble
