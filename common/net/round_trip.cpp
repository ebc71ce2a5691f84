#include "common/net/round_trip.h"

#include <algorithm>

namespace marble {
namespace {

using std::chrono::milliseconds;

std::uint16_t wrapped_milliseconds(Time time) {
    return static_cast<std::uint16_t>(std::chrono::round<milliseconds>(time).count());
}

} // namespace

Stamps RoundTrip::stamp(Time now) const {
    Stamps stamps{wrapped_milliseconds(now), std::nullopt};
    if (last_heard_) {
        stamps.echo =
            static_cast<std::uint16_t>(last_heard_->stamp + wrapped_milliseconds(now - last_heard_->at));
    }
    return stamps;
}

void RoundTrip::heard(const Stamps& stamps, Time now) {
    // After a stall, a queue of old packets is read in one go. Only the last of them tells the truth.
    if (last_heard_ && now > last_heard_->at) {
        if (smoothed_ && latest_) {
            jitter_ += (std::chrono::abs(*latest_ - *smoothed_) - jitter_) / 16;
        }
        smoothed_ = estimate();
        latest_.reset();
    }
    last_heard_ = Heard{stamps.sent, now};
    if (stamps.echo) {
        const auto elapsed = static_cast<std::int16_t>(wrapped_milliseconds(now) - *stamps.echo);
        latest_ = milliseconds{std::max<int>(elapsed, 0)};
    }
}

std::optional<Time> RoundTrip::estimate() const {
    if (!smoothed_ || !latest_) {
        return smoothed_ ? smoothed_ : latest_;
    }
    const Time sample = std::min(*latest_, *smoothed_ * 2 + milliseconds{50});
    return *smoothed_ + (sample - *smoothed_) / 8;
}

} // namespace marble
