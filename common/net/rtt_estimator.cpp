#include "common/net/rtt_estimator.h"

#include <algorithm>

namespace marble::inline net {
namespace {

using std::chrono::milliseconds;

std::uint16_t wrapped_milliseconds(Time time) {
    return static_cast<std::uint16_t>(std::chrono::round<milliseconds>(time).count());
}

} // namespace

TimestampEcho RttEstimator::stamp(Time now) const {
    TimestampEcho timestamps{wrapped_milliseconds(now), std::nullopt};
    if (last_received_) {
        timestamps.echo = static_cast<std::uint16_t>(last_received_->stamp +
                                                     wrapped_milliseconds(now - last_received_->at));
    }
    return timestamps;
}

void RttEstimator::on_timestamps(const TimestampEcho& timestamps, Time now) {
    // After a stall, a queue of old packets is read in one go. Only the last of them tells the truth.
    if (last_received_ && now > last_received_->at) {
        if (smoothed_ && latest_) {
            jitter_ += (std::chrono::abs(*latest_ - *smoothed_) - jitter_) / 16;
        }
        smoothed_ = estimate();
        latest_.reset();
    }
    last_received_ = Received{timestamps.sent, now};
    if (timestamps.echo) {
        const auto elapsed = static_cast<std::int16_t>(wrapped_milliseconds(now) - *timestamps.echo);
        latest_ = milliseconds{std::max<int>(elapsed, 0)};
    }
}

std::optional<Time> RttEstimator::estimate() const {
    if (!smoothed_ || !latest_) {
        return smoothed_ ? smoothed_ : latest_;
    }
    const Time sample = std::min(*latest_, *smoothed_ * 2 + milliseconds{50});
    return *smoothed_ + (sample - *smoothed_) / 8;
}

} // namespace marble::inline net
