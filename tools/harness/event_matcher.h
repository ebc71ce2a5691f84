// Matches the events that a client showed with those that really happened, one to one.
#pragma once

#include "common/sim/events.h"
#include "common/sim/tick.h"

#include <deque>

namespace marble::tools {

struct MatchCounts {
    std::uint64_t shown = 0;
    /// These were shown, and did not happen.
    std::uint64_t phantoms = 0;
    std::uint64_t real = 0;
    std::uint64_t hard = 0;
    std::uint64_t hard_missed = 0;
};

class EventMatcher {
public:
    /// An event counts as shown from `early` before it happens to `late` after.
    EventMatcher(Ticks early, Ticks late) : early_(early), late_(late) {}

    /// Notes an event that was shown in the frame that was drawn for `tick`.
    void note_shown(const Event& event, Tick tick) { shown_.push_back({event, tick}); }
    /// Notes a real event. Bumps count as one by the same rule as the client's, at the greatest of their
    /// speeds.
    void note_real(const Event& event, Tick tick);

    /// Counts the events that are too old to be matched any more, now that both kinds are known up to `tick`.
    void settle(Tick tick, MatchCounts& counts);

private:
    struct Entry {
        Event event;
        Tick tick;
        bool is_matched = false;
    };

    Ticks early_;
    Ticks late_;
    std::deque<Entry> shown_;
    std::deque<Entry> real_;
};

} // namespace marble::tools
