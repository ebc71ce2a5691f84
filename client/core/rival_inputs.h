// What a client knows of each rival's input, tick by tick, and its guess for the ticks beyond that.
#pragma once

#include "common/net/input_runs.h"

#include <array>
#include <vector>

namespace marble::client {

class RivalInputs {
public:
    explicit RivalInputs(const Round& first);

    /// Takes the input that a snapshot holds, for those rivals of whom nothing newer is known.
    void confirm(const Round& snapshot);
    /// Takes relayed input, and returns true if a prediction from the last snapshot would now go differently.
    bool add(const InputRun& run);

    /// Returns the last tick for which a rival's input is known. The ticks after it are the unknown window.
    Tick known_until(Slot slot) const { return tracks_[slot].newest; }
    /// Returns a rival's input for the tick after that of `round`, which must not be older than the last
    /// snapshot.
    Input next_input(const Round& round, Slot slot) const;

private:
    /// Input that is further than this past the last snapshot is of no use to the prediction.
    static constexpr Ticks span{64};

    struct Track {
        Input& at(Tick tick) { return inputs[tick.count % inputs.size()]; }
        Input at(Tick tick) const { return inputs[tick.count % inputs.size()]; }
        bool is_steady() const;
        void append(Input input);

        std::array<Input, span.count()> inputs{};
        Tick newest{};
        Tick changed_at{};
    };

    std::vector<Track> tracks_;
    Tick confirmed_;
};

} // namespace marble::client
