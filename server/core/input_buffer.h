// The jitter buffer holds one player's input until its tick comes. The server never waits: what has not come,
// it guesses.
#pragma once

#include "common/net/messages.h"

#include <array>
#include <optional>

namespace marble::server {

class InputBuffer {
public:
    /// Input for ticks further ahead is dropped.
    static constexpr Ticks horizon{64};
    /// A player who goes quiet is taken to hold their last input for this long, and then to let go.
    static constexpr Ticks repeat_limit = std::chrono::duration_cast<Ticks>(std::chrono::milliseconds{250});

    /// Every client gets `upcoming` in the snapshot, so it goes no further ahead than input usually waits.
    static constexpr Ticks max_upcoming{5};

    struct Taken {
        Input input;
        /// How many more ticks are now known to have been guesses: this one, and earlier ones.
        int guesses = 0;
    };

    /// Stores input. `due` is the next tick that the server will play. Late input still improves the guess.
    void put(Tick tick, Input input, Tick due);

    /// Notes that the client has said that its input will most likely stay as it was at `tick`, and that it
    /// will send less. A tick that is played on that word is no guess, provided that later input bears it
    /// out.
    void promise(Tick tick, Input input) { promised_ = Entry{tick, input}; }
    bool was_promised(Tick tick, Input input) const;

    /// Returns the input for `tick`, or a guess. Call it once for every tick, in order.
    Taken take(Tick tick);

    /// Returns the input that has come for a tick that has not been taken yet.
    std::optional<Input> waiting(Tick tick) const {
        const std::optional<Entry>& entry = waiting_[index(tick)];
        return entry && entry->tick == tick ? std::optional{entry->input} : std::nullopt;
    }
    /// Returns the newest input that has come for the few ticks after `tick`.
    std::optional<Input> upcoming(Tick tick) const;

    /// Returns true if input has come for a tick that has been taken.
    bool flowing() const { return last_.has_value(); }

private:
    struct Entry {
        Tick tick;
        Input input;

        friend bool operator==(const Entry&, const Entry&) = default;
    };
    using Ring = std::array<std::optional<Entry>, horizon.count()>;

    static std::size_t index(Tick tick) { return tick.count % Ring{}.size(); }

    Ring waiting_;
    /// The input that was played on a promise, and has not been borne out yet.
    Ring assumed_;
    std::optional<Entry> last_;
    std::optional<Entry> promised_;
};

} // namespace marble::server
