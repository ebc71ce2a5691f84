// `marble-tool swarm`: plays on a server with many clients, and reports how it went.
#pragma once

#include "common/base/result.h"
#include "common/net/faulty_path.h"
#include "tools/pilot.h"

#include <optional>
#include <string>

namespace marble {

struct SwarmOptions {
    std::string server;
    int players = 0;
    double seconds = 0;
    std::string name = "Swarm";
    std::string password;
    Conditions added;
    Hands hands = Hands::Stick;
    bool json = false;
};

/// Fails only if no client got in.
std::optional<Error> swarm(const SwarmOptions& options);

} // namespace marble
