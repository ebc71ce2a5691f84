// Measures the ping from time stamps that ride on every packet.
#pragma once

#include "common/net/messages.h"

#include <optional>

namespace marble {

class RoundTrip {
public:
    Stamps stamp(Time now) const;
    void heard(const Stamps& stamps, Time now);

    /// Smoothed. Nothing until the first echo is back.
    std::optional<Time> estimate() const;
    /// How far single round trips are from that, on average.
    Time jitter() const { return jitter_; }

private:
    struct Heard {
        std::uint16_t stamp;
        Time at;
    };

    std::optional<Heard> last_heard_;
    std::optional<Time> smoothed_;
    /// Not yet part of `smoothed_`.
    std::optional<Time> latest_;
    Time jitter_{};
};

} // namespace marble
