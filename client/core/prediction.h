// Client-side prediction with rollback: runs the round ahead of the server, through the server's own rules,
// so that input takes effect at once.
#pragma once

#include "client/core/input_history.h"
#include "client/core/rival_inputs.h"
#include "common/rules/advance.h"

#include <bitset>
#include <vector>

namespace marble::client {

struct TimedEvent {
    Event event;
    Tick tick;
};

/// Where a prediction gets each player's input.
struct KnownInput {
    const InputHistory& own;
    const RivalInputs& rivals;
};

class Prediction {
public:
    /// Prediction stops this far past the last snapshot, where a guess is worth less than standing still.
    static constexpr Ticks horizon{50};

    Prediction(Setup setup, std::vector<Slot> own_slots, const Round& confirmed, bool with_rivals);

    /// Rolls back to the server's state. The next `simulate_to` replays the input since then.
    void rollback(const Round& confirmed);

    /// Leaves a marble out of the simulation until the next rollback. It stays where it is, and meets no
    /// other.
    void freeze(Slot slot);

    /// Simulates up to `tick`, and appends what happens on the way to `events`.
    void simulate_to(Tick tick, const KnownInput& known, std::vector<TimedEvent>& events);

    /// Tries out the coming tick, so that drawing can show it already. `held` stands in for own input that is
    /// not yet in the history.
    void peek(Tick clock, const KnownInput& known, const LocalInput& held);

    const Round& present() const { return present_; }
    const Round& coming() const { return coming_; }

private:
    void play_one(Round& round, const RivalInputs& rivals, const std::optional<LocalInput>& own);

    Setup setup_;
    std::vector<Slot> own_slots_;
    bool with_rivals_;
    Tick confirmed_tick_;
    std::bitset<max_players> is_frozen_;
    Round present_;
    Round coming_;
    TickRecord record_;
    Workspace work_;
};

} // namespace marble::client
