#include "server/core/relay_planner.h"

#include "common/net/input_delay.h"

namespace marble::server {
namespace {

using namespace std::chrono_literals;

/// Below this measured ping, errors are small enough without a relay.
constexpr Time least_relayed_ping = 55ms;
/// A smaller difference may be only the noise of measuring.
constexpr Time least_difference = 25ms;

/// Returns the part of a ping that input delay does not hide.
Time exposed(Time ping) {
    return ping - input_delay_for(ping);
}

} // namespace

RelayPlan plan_relay(Time ping, const RoomLatency& room) {
    if (room.marbles < 2) {
        return {};
    }
    Ticks lead{};
    if (const Time difference = exposed(room.slowest_ping) - exposed(ping);
        difference >= least_difference && room.people > 1) {
        // Running ahead adds to what the client has to guess of bots, which cannot run ahead themselves.
        const Time share = difference * static_cast<int>(room.people - 1) / static_cast<int>(room.marbles);
        lead = std::min(std::chrono::round<Ticks>(share), max_lead);
    }
    return {ping + lead >= least_relayed_ping, lead};
}

} // namespace marble::server
