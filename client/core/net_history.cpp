#include "client/core/net_history.h"

#include <algorithm>

namespace marble::client {

void NetHistory::update(const Connection& connection, const FrameFacts& facts, Time now) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    largest_correction_px_ = std::max(largest_correction_px_, in_px(facts.correction));
    if (!totals_.empty() && now - totals_.back().first < period) {
        return;
    }
    totals_.emplace_back(now, connection.traffic());
    if (std::ssize(totals_) > 1 + std::chrono::seconds{1} / period) {
        totals_.pop_front();
    }
    const Time then = totals_.front().first;
    const Traffic& before = totals_.front().second;
    const auto since = [&](std::uint64_t Traffic::* total) {
        return static_cast<double>(connection.traffic().*total - before.*total);
    };
    const double seconds = std::chrono::duration<double>{std::max<Time>(now - then, period)}.count();
    const double expected = since(&Traffic::packets_expected);
    const double if_none_expected = connection.reconnecting() ? 0 : 1;
    const double arrived = expected > 0 ? since(&Traffic::packets_arrived) / expected : if_none_expected;

    if (samples_.size() == length) {
        samples_.pop_front();
    }
    samples_.push_back({Milliseconds{connection.rtt().estimate().value_or(Time{})}.count(),
                        Milliseconds{connection.rtt().jitter()}.count(), 100 * std::max(1 - arrived, 0.0),
                        Milliseconds{facts.margin}.count(), Milliseconds{facts.input_delay}.count(),
                        Milliseconds{facts.unknown_window}.count(), std::exchange(largest_correction_px_, 0),
                        since(&Traffic::bytes_in) / seconds, since(&Traffic::bytes_out) / seconds});
}

} // namespace marble::client
