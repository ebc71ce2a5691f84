// One direction of a made-up network, which delays, reorders, loses and doubles datagrams. The same seed
// gives the same faults.
#pragma once

#include "common/base/random.h"
#include "common/net/datagram.h"

#include <map>
#include <optional>

namespace marble {

struct Conditions {
    /// Half of it falls to each direction.
    Time round_trip{};
    /// Each datagram is up to this much earlier or later, in each direction, so some overtake others.
    Time jitter{};
    /// In each direction, in bursts of two on average.
    double loss_percent = 0;
    double duplicate_percent = 0;

    friend bool operator==(const Conditions&, const Conditions&) = default;
};

class FaultyPath {
public:
    explicit FaultyPath(std::uint64_t seed) : random_(seed) {}

    void send(const Datagram& datagram, const Conditions& conditions, Time now);

    /// The next datagram that has arrived by `now`.
    std::optional<Datagram> receive(Time now);

    /// All that was sent into it, lost or not.
    std::uint64_t bytes_sent() const { return bytes_sent_; }

private:
    bool happens(double chance);

    Random random_;
    std::uint64_t bytes_sent_ = 0;
    bool losing_ = false;
    std::multimap<Time, Datagram> under_way_;
};

} // namespace marble
