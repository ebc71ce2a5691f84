// The tick that the client is playing. It runs ahead of the server's by just enough for input to arrive
// before its tick comes.
#pragma once

#include "client/core/easing.h"
#include "common/sim/tick.h"

namespace marble {

class InputClock {
public:
    /// Any further off than this, and it jumps rather than drifts.
    static constexpr Ticks jump_threshold{50};
    static constexpr double max_drift = 0.05;

    /// `server_tick` is from a snapshot that has just arrived.
    InputClock(Tick server_tick, Time ping, Time now);

    void advance(Time now);

    /// Whether a snapshot that has just arrived shows the clock to be too far off for steering.
    bool is_lost(Tick server_tick, Time ping) const;

    /// Takes the server's word on how early input has been arriving.
    void steer(Ticks margin);

    /// How early input has been arriving, on average.
    FractionalTicks margin() const { return FractionalTicks{mean_margin_}; }
    /// Input that is older than this can no longer arrive before its tick.
    Ticks still_in_time() const;

    /// The last whole tick.
    Tick tick() const { return tick_; }
    /// How far it is to the next, from 0 to 1.
    double fraction() const { return fraction_; }

private:
    /// The ticks to spare even on a perfectly steady network.
    static constexpr double least_margin = 1;

    Tick tick_;
    double fraction_ = 0;
    Time last_advanced_;

    double speed_ = 1;
    double clock_error_ = 0;
    double mean_margin_ = least_margin;
    double margin_spread_ = 0;
};

} // namespace marble
