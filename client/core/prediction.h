// Runs the round ahead of the server, through the server's own rules, so that input takes effect at once.
#pragma once

#include "client/core/event_filter.h"
#include "client/core/input_log.h"
#include "common/rules/advance.h"

#include <span>
#include <vector>

namespace marble {

class Prediction {
public:
    /// A guess that reaches further than this is worth less than standing still.
    static constexpr Ticks horizon{50};

    Prediction(Setup setup, std::vector<Slot> own_slots, const Round& confirmed, bool with_rivals);

    /// Goes back to what the server said. The next `play_to` plays the input since then again.
    void restore(const Round& confirmed);

    /// Adds the events on the way that it has not met before.
    void play_to(Tick tick, const InputLog& log, std::vector<Event>& new_events);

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

} // namespace marble
