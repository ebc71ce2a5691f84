#include "server/core/rate_limiter.h"

#include "common/base/random.h"

namespace marble::server {

bool RateLimiter::try_acquire(const Address& address, Time now) {
    if (taken_in_tick_ >= limits_.per_tick) {
        return false;
    }
    if (limits_loopback_ || !is_loopback(address)) {
        std::uint64_t hash = salt_;
        for (const std::uint8_t byte : network_of(address)) {
            hash = scramble(hash + byte);
        }
        if (!buckets_[hash % buckets_.size()].try_take(limits_.burst, limits_.interval, now)) {
            return false;
        }
    }
    ++taken_in_tick_;
    return true;
}

} // namespace marble::server
