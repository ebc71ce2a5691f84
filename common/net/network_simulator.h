// Simulates one direction of a network that delays, reorders, loses and duplicates datagrams. The same seed
// gives the same faults.
#pragma once

#include "common/base/random.h"
#include "common/net/datagram.h"

#include <map>
#include <optional>

namespace marble::inline net {

struct NetworkConditions {
    /// Half of the round trip falls to each direction.
    Time round_trip{};
    /// Each datagram is up to this much earlier or later, in each direction, so some overtake others.
    Time jitter{};
    /// Loss is in each direction, in bursts of two on average.
    double loss_percent = 0;
    double duplicate_percent = 0;

    friend bool operator==(const NetworkConditions&, const NetworkConditions&) = default;
};

class NetworkSimulator {
public:
    explicit NetworkSimulator(std::uint64_t seed) : random_(seed) {}

    void send(const Datagram& datagram, const NetworkConditions& conditions, Time now);

    /// Returns the next datagram that has arrived by `now`.
    std::optional<Datagram> receive(Time now);

    /// Returns the size of all that was sent into the simulator, lost or not.
    std::uint64_t bytes_sent() const { return bytes_sent_; }

private:
    bool happens(double chance);

    Random random_;
    std::uint64_t bytes_sent_ = 0;
    bool losing_ = false;
    std::multimap<Time, Datagram> under_way_;
};

} // namespace marble::inline net
