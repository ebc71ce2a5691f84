// Client-side prediction with rollback: runs the round ahead of the server, through the server's own rules,
// so that input takes effect at once.
#pragma once

#include "client/core/event_filter.h"
#include "client/core/input_history.h"
#include "common/rules/advance.h"

#include <vector>

namespace marble::client {

class Prediction {
public:
    /// Prediction stops this far past the last snapshot, where a guess is worth less than standing still.
    static constexpr Ticks horizon{50};

    Prediction(Setup setup, std::vector<Slot> own_slots, const Round& confirmed, bool with_rivals);

    /// Rolls back to the server's state. The next `simulate_to` replays the input since then.
    void rollback(const Round& confirmed);

    /// Simulates up to `tick`, and appends the events that no earlier simulation has met.
    void simulate_to(Tick tick, const InputHistory& input_history, std::vector<Event>& new_events);

    /// Tries out the coming tick with the input that is held now, so that drawing can show it already.
    void peek(Tick clock, const LocalInput& input);

    const Round& present() const { return present_; }
    const Round& coming() const { return coming_; }

private:
    void play_one(Round& round, const std::optional<LocalInput>& input);

    Setup setup_;
    std::vector<Slot> own_slots_;
    bool with_rivals_;
    EventFilter event_filter_;
    Tick confirmed_tick_;
    Round present_;
    Round coming_;
    TickRecord record_;
    Workspace work_;
};

} // namespace marble::client
