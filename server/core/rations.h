// Limits how often something is done for strangers: for all of them in one tick, so that the tick stays on
// time, and for each address, so that one cannot use up the share of the others.
#pragma once

#include "common/net/datagram.h"

#include <array>
#include <cstdint>

namespace marble {

class Rations {
public:
    struct Limits {
        int per_tick;
        /// One address may take this many at once, and from then on one per `interval`.
        int burst;
        Time interval;
    };

    /// The salt keeps anyone from choosing an address that shares someone else's ration.
    Rations(Limits limits, std::uint64_t salt) : limits_(limits), salt_(salt) {}

    void begin_tick() { taken_in_tick_ = 0; }

    /// Otherwise loopback has no limit of its own.
    void limit_loopback(bool limited) { limits_loopback_ = limited; }

    bool take(const Address& address, Time now);

private:
    Limits limits_;
    std::uint64_t salt_;
    bool limits_loopback_ = false;
    int taken_in_tick_ = 0;
    /// When each bucket of addresses will have its whole burst again. Addresses are hashed, so the size is
    /// fixed.
    std::array<Time, 1024> full_at_{};
};

} // namespace marble
