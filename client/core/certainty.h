// Holds back what a rollback might take back. A wrong position is smoothed away unseen, but a spark, a fall
// or a gem that was shown cannot be.
#pragma once

#include "client/core/prediction.h"

#include <span>

namespace marble::client {

/// Judges the events of one prediction by how much of the input that led to them was guessed.
struct Certainty {
    /// Returns true if an event is likely enough to be shown now. If not, a later rollback knows more, and
    /// meets it again if it is true.
    bool is_safe_to_show(const TimedEvent& timed) const;
    /// Returns how many ticks of a marble's input up to `tick` are guesses. The ball and own marbles have
    /// none.
    Ticks guessed(Slot slot, Tick tick) const;
    /// Returns the most ticks that are guessed of any rival who could have got to the event's place in that
    /// time.
    Ticks guessed_nearby(const TimedEvent& timed) const;

    const Round& predicted;
    std::span<const Slot> own_slots;
    const RivalInputs& rivals;
};

/// Makes a predicted `round` look as if a fall, finish or pick-up had not happened yet. It is for drawing
/// only.
void hide_outcome(const Event& event, const Round& confirmed, const Map& map, Round& round);

} // namespace marble::client
