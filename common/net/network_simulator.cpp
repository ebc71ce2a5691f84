#include "common/net/network_simulator.h"

#include <algorithm>

namespace marble::inline net {
namespace {

constexpr std::size_t max_under_way = 8192;

} // namespace

void NetworkSimulator::send(const Datagram& datagram, const NetworkConditions& conditions, Time now) {
    bytes_sent_ += datagram.bytes.size();
    // Two states, losing and not. A burst ends with even chances, and starts as often as gives the set loss.
    const double loss = conditions.loss_percent / 100;
    const double burst_goes_on = std::max(loss, 0.5);
    losing_ =
        loss > 0 && happens(losing_ || loss >= 1 ? burst_goes_on : loss * (1 - burst_goes_on) / (1 - loss));
    if (losing_ || under_way_.size() >= max_under_way) {
        return;
    }
    const auto jitter = static_cast<int>(conditions.jitter.count());
    for (int copies = happens(conditions.duplicate_percent / 100) ? 2 : 1; copies > 0; --copies) {
        under_way_.emplace(now + conditions.round_trip / 2 + Time{random_.between(-jitter, jitter)},
                           datagram);
    }
}

std::optional<Datagram> NetworkSimulator::receive(Time now) {
    if (under_way_.empty() || under_way_.begin()->first > now) {
        return std::nullopt;
    }
    return std::move(under_way_.extract(under_way_.begin()).mapped());
}

bool NetworkSimulator::happens(double chance) {
    constexpr int steps = 1'000'000;
    return random_.between(0, steps - 1) < chance * steps;
}

} // namespace marble::inline net
