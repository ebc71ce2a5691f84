// Samples the last twelve seconds of the connection, for the net graph.
#pragma once

#include "client/core/connection.h"
#include "client/core/easing.h"

#include <cstddef>
#include <deque>

namespace marble::client {

struct NetSample {
    double ping_ms = 0;
    double jitter_ms = 0;
    /// The loss is that of packets from the server. It and the two rates are over the last second.
    double loss_percent = 0;
    double margin_ms = 0;
    double input_delay_ms = 0;
    /// For how long the nearest rival's input is being guessed.
    double unknown_window_ms = 0;
    /// The largest jump of the player's own marble that a rollback caused.
    double correction_px = 0;
    double bytes_in_per_s = 0;
    double bytes_out_per_s = 0;
};

class NetHistory {
public:
    static constexpr std::size_t length = 120;
    static constexpr std::chrono::milliseconds period{100};

    struct FrameFacts {
        FractionalTicks margin{};
        FractionalTicks input_delay{};
        Ticks unknown_window{};
        Fixed correction{};
    };

    /// Takes a sample when one is due. Call it once per frame.
    void update(const Connection& connection, const FrameFacts& facts, Time now);

    /// Returns the samples, oldest first.
    const std::deque<NetSample>& samples() const { return samples_; }

private:
    std::deque<NetSample> samples_;
    std::deque<std::pair<Time, Traffic>> totals_;
    double largest_correction_px_ = 0;
};

} // namespace marble::client
