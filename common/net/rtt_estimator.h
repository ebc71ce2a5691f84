// Estimates the round-trip time (RTT) and its jitter from the timestamps that every packet carries.
#pragma once

#include "common/net/messages.h"

#include <optional>

namespace marble::inline net {

class RttEstimator {
public:
    TimestampEcho stamp(Time now) const;
    void on_timestamps(const TimestampEcho& timestamps, Time now);

    /// Returns the smoothed RTT, or nothing until the first echo is back.
    std::optional<Time> estimate() const;
    /// Returns how far single samples are from the smoothed RTT, on average.
    Time jitter() const { return jitter_; }

    /// Returns how long to wait for an acknowledgement before sending again.
    Time resend_timeout() const {
        using namespace std::chrono_literals;
        return estimate().value_or(200ms) + jitter() * 2 + 50ms;
    }

private:
    struct Received {
        std::uint16_t stamp;
        Time at;
    };

    std::optional<Received> last_received_;
    std::optional<Time> smoothed_;
    /// The newest sample, which is not yet part of `smoothed_`.
    std::optional<Time> latest_;
    Time jitter_{};
};

} // namespace marble::inline net
