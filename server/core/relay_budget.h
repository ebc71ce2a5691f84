// Load shedding: a server that is short of time or uplink stops relaying input, a room at a time, before
// anything else suffers. The number of clients that get the relay falls by a factor, and rises by a step
// (AIMD).
#pragma once

#include "common/net/datagram.h"
#include "server/core/counters.h"

namespace marble::server {

class RelayBudget {
public:
    static constexpr std::chrono::milliseconds period{250};

    /// Notes the time that the work of a tick took.
    void note_work(Time work) { work_ += work; }
    /// Begins a tick. `sent` is all that the server has sent so far, and an `uplink_mbits` of zero is no
    /// limit.
    void begin_tick(const TrafficCounter& sent, std::size_t uplink_mbits, Time now);
    /// Returns true if that many more clients may have the relay in this tick.
    bool take(std::size_t clients);

    /// These count the clients that were given the relay in this tick, and those that were refused it.
    std::size_t granted() const { return granted_; }
    std::size_t shed() const { return shed_; }

private:
    std::size_t quota_ = ~std::size_t{0};
    std::size_t granted_ = 0;
    std::size_t shed_ = 0;
    Time period_began_{};
    Time work_{};
    TrafficCounter sent_before_;
};

} // namespace marble::server
