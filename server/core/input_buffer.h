// Holds one player's input until its tick comes. The server never waits: what has not come, it guesses.
#pragma once

#include "common/sim/input.h"
#include "common/sim/tick.h"

#include <array>
#include <optional>

namespace marble {

class InputBuffer {
public:
    /// Input for ticks further ahead is dropped.
    static constexpr Ticks horizon{128};
    /// A player who goes quiet is taken to hold their last input for this long, and then to let go.
    static constexpr Ticks repeat_limit = std::chrono::duration_cast<Ticks>(std::chrono::milliseconds{250});

    struct Taken {
        Input input;
        bool guessed = false;
    };

    /// `due` is the next tick that the server will play. Late input still improves the guess.
    void put(Tick tick, Input input, Tick due);

    /// Call once for every tick, in order.
    Taken take(Tick tick);

    /// Whether input has come for a tick that has been taken.
    bool flowing() const { return last_.has_value(); }

private:
    struct Entry {
        Tick tick;
        Input input;
    };

    std::optional<Entry>& entry_for(Tick tick) { return waiting_[tick.count % waiting_.size()]; }

    std::array<std::optional<Entry>, horizon.count()> waiting_;
    std::optional<Entry> last_;
};

} // namespace marble
