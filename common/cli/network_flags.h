// The flags for trying out the netcode.
#pragma once

#include "common/cli/program.h"
#include "common/net/network_simulator.h"
#include "common/sim/tick.h"

namespace marble::inline cli {

/// Adds the flags of the network simulator. `delay_flag` is the name of the one for the round trip.
inline void add_network_flags(CLI::App& app, NetworkConditions& conditions, const char* delay_flag) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const auto add_time = [&](const char* flag, Time& time, const char* help) {
        const auto set = [&time](double value) {
            time = std::chrono::duration_cast<Time>(Milliseconds{value});
        };
        app.add_option_function<double>(flag, set, help)
            ->type_name("MS")
            ->check(number(0, 2000))
            ->default_str(fmt::format("{}", Milliseconds{time}.count()));
    };
    add_time(delay_flag, conditions.round_trip, "Made-up delay, there and back");
    add_time("--jitter", conditions.jitter, "Each datagram is up to this much earlier or later");
    app.add_option("--loss", conditions.loss_percent, "The share of datagrams lost each way, in bursts")
        ->type_name("PERCENT")
        ->check(number(0, 100))
        ->capture_default_str();
}

inline void add_input_delay_flag(CLI::App& app, Ticks& delay) {
    const auto set = [&delay](int value) {
        delay = std::chrono::round<Ticks>(std::chrono::milliseconds{value});
    };
    app.add_option_function<int>("--input-delay", set,
                                 "Show input this much later, for smaller corrections (default: 0)")
        ->type_name("MS")
        ->transform(whole_number(0, 200));
}

} // namespace marble::inline cli
