// The last twelve seconds of the connection, for the net graph.
#pragma once

#include "client/core/link.h"

#include <cstddef>
#include <deque>

namespace marble {

struct NetSample {
    double ping_ms = 0;
    double jitter_ms = 0;
    /// Of packets from the server. This and the two rates are over the last second.
    double loss_percent = 0;
    double margin_ms = 0;
    /// The largest jump of the player's own marble that a snapshot caused.
    double correction_px = 0;
    double bytes_in_per_s = 0;
    double bytes_out_per_s = 0;
};

class NetHistory {
public:
    static constexpr std::size_t length = 120;
    static constexpr std::chrono::milliseconds period{100};

    /// Call once per frame.
    void update(const Link& link, double margin_ms, double correction_px, Time now);

    /// Oldest first.
    const std::deque<NetSample>& samples() const { return samples_; }

private:
    std::deque<NetSample> samples_;
    std::deque<std::pair<Time, Traffic>> totals_;
    double largest_correction_px_ = 0;
};

} // namespace marble
