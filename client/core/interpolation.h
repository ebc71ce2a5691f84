// Plays the snapshots back a little late, so that there are nearly always two to draw between. It shows only
// what really happened, at the price of showing it late.
#pragma once

#include "client/core/easing.h"
#include "client/core/scene.h"

#include <deque>

namespace marble {

class Interpolation {
public:
    Interpolation(const Round& first, Time now);

    /// Snapshots must come in the order of their ticks.
    void add(const Round& snapshot, Time now);
    void advance(Time elapsed, Time now);

    DrawnMarble marble(Slot slot) const;

private:
    struct Frame {
        Tick tick;
        Scene scene;
    };

    std::deque<Frame> frames_;
    Time newest_arrived_{};
    /// How far the playback is behind the newest frame.
    FractionalTicks behind_;
};

} // namespace marble
