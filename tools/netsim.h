// `marble-tool netsim`: a server and its clients in one process, on virtual time, through a made-up network.
#pragma once

#include "common/base/result.h"
#include "common/net/network_simulator.h"
#include "tools/bot_driver.h"
#include "tools/net_stats.h"

#include <cstdint>
#include <optional>
#include <string>

namespace marble::tools {

struct NetsimOptions {
    int players = 16;
    double seconds = 60;
    NetworkConditions conditions{std::chrono::milliseconds{150}, std::chrono::milliseconds{20}, 5, 1};
    std::uint64_t seed = 1;
    std::string level = "scrum";
    /// An empty mode means each of the level's modes in turn.
    std::string mode{};
    InputStyle input_style = InputStyle::Stick;
    Ticks input_delay{};
    bool interpolate_rivals = false;
    bool json = false;
};

/// Runs the simulation. The same options give the same figures.
Result<NetStats> simulate(const NetsimOptions& options);

/// Fails, naming the seed, if a client does not get in, loses its place or desyncs.
std::optional<Error> netsim(const NetsimOptions& options);

} // namespace marble::tools
