// Works out whom the WHO of a command means.
#pragma once

#include "server/admin/commands.h"

namespace marble::server {

struct Target {
    /// Returns the name in quotes, or else the identity or range.
    std::string label() const;

    BanTarget ban_target;
    /// The name is empty unless the target is a player who has been seen.
    std::string name{};
};

/// Takes WHO off the front of `args`. If it could mean two people, the error shows how to say which.
Result<Target> take_target(ArgParser& args, const std::vector<ClientInfo>& clients);

} // namespace marble::server
