// A rate limit on work for strangers: a cap for all of them in one tick, so that the tick stays on time, and
// a token bucket for each address, so that one cannot use up the share of the others.
#pragma once

#include "common/net/datagram.h"

#include <array>
#include <cstdint>

namespace marble::server {

/// The token bucket behind every rate limit: a burst may come at once, and from then on one in each interval.
struct TokenBucket {
    /// Takes a token, or returns false if there is none.
    bool try_take(int burst, Time interval, Time now) {
        const Time after = std::max(full_at, now) + interval;
        if (after - now > interval * burst) {
            return false;
        }
        full_at = after;
        return true;
    }

    /// The bucket is kept as the time at which it will be full again, so it needs no refilling.
    Time full_at{};
};

class RateLimiter {
public:
    struct Limits {
        int per_tick;
        /// One address may take this many at once, and from then on one per `interval`.
        int burst;
        Time interval;
    };

    /// The salt keeps anyone from choosing an address that shares someone else's bucket.
    RateLimiter(Limits limits, std::uint64_t salt) : limits_(limits), salt_(salt) {}

    void begin_tick() { taken_in_tick_ = 0; }

    /// Sets whether loopback has a bucket too. By default it has no limit of its own.
    void limit_loopback(bool limited) { limits_loopback_ = limited; }

    bool try_acquire(const Address& address, Time now);

private:
    Limits limits_;
    std::uint64_t salt_;
    bool limits_loopback_ = false;
    int taken_in_tick_ = 0;
    /// Addresses are hashed to their buckets, so the size is fixed.
    std::array<TokenBucket, 1024> buckets_{};
};

} // namespace marble::server
