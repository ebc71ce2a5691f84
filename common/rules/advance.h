// One tick of a round: joins and leaves, the physics, the mode's verdict, and the change of phase.
#pragma once

#include "common/rules/round.h"
#include "common/sim/step.h"

#include <cstddef>
#include <vector>

namespace marble::inline rules {

struct Arrival {
    Slot slot = 0;
    bool bot = false;
    /// The team that a person asks for. It counts only in a round that has teams.
    std::optional<Team> team{};
};

/// Everything from outside that affects one tick. A setup and these records are the whole round.
struct TickRecord {
    explicit TickRecord(std::size_t capacity) : inputs(capacity) {}

    /// There is one input for each slot.
    std::vector<Input> inputs;
    /// Departures go before arrivals, so a slot can change hands within a tick.
    std::vector<Slot> departures;
    std::vector<Arrival> arrivals;
};

/// Plays one tick. `work` must have room for `setup.marbles()`. It leaves what happened in `work.events`. The
/// server and the client's prediction both call this.
void advance(Round& round, const Setup& setup, const TickRecord& record, Workspace& work);

} // namespace marble::inline rules
