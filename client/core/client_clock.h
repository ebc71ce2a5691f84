// Clock sync by time dilation: the client's tick runs ahead of the server's by just enough for input to
// arrive before its tick comes, and is kept there by running a few percent faster or slower.
#pragma once

#include "client/core/easing.h"
#include "common/sim/tick.h"

#include <optional>
#include <utility>

namespace marble::client {

class ClientClock {
public:
    /// A clock that is further off than this jumps, since drifting would take too long.
    static constexpr Ticks jump_threshold{50};
    static constexpr double max_drift = 0.05;

    /// Starts the clock from the `server_tick` of a snapshot that has just arrived.
    ClientClock(Tick server_tick, Time ping, Time now);

    void advance(Time now);

    /// Returns true if a snapshot that has just arrived shows the clock to be too far off for time dilation.
    bool is_lost(Tick server_tick, Time ping) const;

    /// Speeds the clock up or slows it down, by the server's report of how early input has been arriving.
    void adjust_rate(Ticks margin);

    /// Returns how early input has been arriving, on average.
    FractionalTicks margin() const { return FractionalTicks{mean_margin_}; }
    /// Returns the age beyond which input can no longer arrive before its tick.
    Ticks still_in_time() const;

    /// Moves the input delay towards `wanted`, too slowly to be noticed. The first call sets it at once.
    void adjust_delay(FractionalTicks wanted);
    /// Returns the moment that is shown, which is the input delay behind `tick`: a whole tick, and how far it
    /// is to the next, from 0 to 1.
    std::pair<Tick, double> shown() const;

    /// Returns the last whole tick, which is the one that input is filed under.
    Tick tick() const { return tick_; }
    /// Returns how far it is to the next tick, from 0 to 1.
    double fraction() const { return fraction_; }

private:
    /// Input is to arrive this many ticks early even on a perfectly steady network.
    static constexpr double least_margin = 1.5;

    Tick tick_;
    double fraction_ = 0;
    std::optional<FractionalTicks> delay_;
    /// The time by which the clock last advanced.
    FractionalTicks step_{};
    Time last_advanced_;

    double speed_ = 1;
    double clock_error_ = 0;
    double mean_margin_ = least_margin;
    double margin_spread_ = 0;
};

} // namespace marble::client
