#include "client/core/client_clock.h"

#include <algorithm>

namespace marble::client {
namespace {

/// To start with, before the server has said anything.
constexpr Ticks first_lead{5};
/// A larger allowance makes less input late, but lengthens the prediction and so its errors.
constexpr double spread_allowance = 1.5;
constexpr double smoothing_factor = 0.08;
/// One tick too early slows the clock by this much. More would overshoot, as reports are a round trip old.
constexpr double gain = 0.01;
constexpr double learning_rate = 0.006;
constexpr double max_clock_error = 0.03;
/// While the input delay changes, the game runs this much faster or slower.
constexpr double delay_slew_rate = 0.02;

Tick expected_tick(Tick server_tick, Time ping) {
    return server_tick + std::chrono::ceil<Ticks>(ping) + first_lead;
}

} // namespace

ClientClock::ClientClock(Tick server_tick, Time ping, Time now)
    : tick_(expected_tick(server_tick, ping)), last_advanced_(now) {}

void ClientClock::advance(Time now) {
    step_ = now - last_advanced_;
    fraction_ += step_.count() * speed_;
    last_advanced_ = now;
    const double whole = std::floor(fraction_);
    tick_ = tick_ + Ticks{static_cast<std::int64_t>(whole)};
    fraction_ -= whole;
}

bool ClientClock::is_lost(Tick server_tick, Time ping) const {
    const Ticks error = tick_ - expected_tick(server_tick, ping);
    return error > jump_threshold || error < -jump_threshold;
}

void ClientClock::adjust_delay(FractionalTicks wanted) {
    const FractionalTicks from = delay_.value_or(wanted);
    delay_ = std::clamp(wanted, from - step_ * delay_slew_rate, from + step_ * delay_slew_rate);
}

std::pair<Tick, double> ClientClock::shown() const {
    const double offset = fraction_ - delay_.value_or(FractionalTicks{}).count();
    const double whole = std::floor(offset);
    return {tick_ + Ticks{static_cast<std::int32_t>(whole)}, offset - whole};
}

Ticks ClientClock::still_in_time() const {
    return std::chrono::ceil<Ticks>(FractionalTicks{std::max(mean_margin_, 0.0) + 2 * margin_spread_}) +
           first_lead;
}

void ClientClock::adjust_rate(Ticks margin) {
    const double surprise = margin.count() - mean_margin_;
    mean_margin_ += smoothing_factor * surprise;
    margin_spread_ += smoothing_factor * (std::abs(surprise) - margin_spread_);
    const double too_early = mean_margin_ - least_margin - spread_allowance * margin_spread_;
    // Being late costs more than being early, so it is mended sooner.
    const double correction = gain * too_early * (too_early < 0 ? 2 : 1);
    if (std::abs(correction) < max_drift) {
        // What is needed all the time is the error of this machine's clock. Learning it frees the margin.
        clock_error_ =
            std::clamp(clock_error_ + learning_rate * correction, -max_clock_error, max_clock_error);
    }
    speed_ = 1 - std::clamp(correction + clock_error_, -max_drift, max_drift);
}

} // namespace marble::client
