// Decides what each client of a room needs for a good prediction: whether it is sent its rivals' input, and
// how far ahead it is asked to run for the sake of slower ones.
#pragma once

#include "common/net/datagram.h"
#include "common/sim/tick.h"

#include <cstddef>

namespace marble::server {

inline constexpr Ticks max_lead{6};

struct RelayPlan {
    bool wants_relay = false;
    /// The client's input is to come this much earlier than is needed to play it, so that rivals learn of it
    /// sooner.
    Ticks lead{};

    friend bool operator==(const RelayPlan&, const RelayPlan&) = default;
};

/// Who plays in a room. Spectators do not count.
struct RoomLatency {
    Time slowest_ping{};
    std::size_t people = 0;
    /// The marbles are the people's and the bots'.
    std::size_t marbles = 0;
};

/// Returns the plan for a client with that ping. The lead is such that all have about as much to guess.
RelayPlan plan_relay(Time ping, const RoomLatency& room);

} // namespace marble::server
