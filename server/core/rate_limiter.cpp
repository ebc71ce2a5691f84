#include "server/core/rate_limiter.h"

#include "common/base/random.h"

#include <algorithm>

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
        Time& full_at = full_at_[hash % full_at_.size()];
        if (full_at - now >= limits_.interval * limits_.burst) {
            return false;
        }
        full_at = std::max(full_at, now) + limits_.interval;
    }
    ++taken_in_tick_;
    return true;
}

} // namespace marble::server
