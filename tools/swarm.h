// `marble-tool swarm`: plays on a server with many clients, and reports how it went.
#pragma once

#include "common/base/result.h"
#include "common/net/network_simulator.h"
#include "tools/bot_driver.h"

#include <optional>
#include <string>

namespace marble::tools {

struct SwarmOptions {
    std::string server;
    int players = 0;
    double seconds = 0;
    std::string name = "Swarm";
    std::string password;
    NetworkConditions added;
    InputStyle input_style = InputStyle::Stick;
    bool json = false;
};

/// Runs the swarm, and fails only if no client got in.
std::optional<Error> swarm(const SwarmOptions& options);

} // namespace marble::tools
