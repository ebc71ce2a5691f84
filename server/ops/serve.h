// Runs a dedicated server until it is told to stop.
#pragma once

#include "common/base/result.h"
#include "common/net/datagram.h"
#include "server/core/config.h"

#include <optional>
#include <string>
#include <vector>

namespace marble {

struct ServeOptions {
    /// Empty for every address of the machine.
    std::string bind;
    std::uint16_t port = default_port;
    /// ADDRESS:PORT, or empty for no HTTP.
    std::string http;
    /// Empty for the user's own data folder.
    std::string data_dir;
    std::vector<std::string> levels;
    std::string mode;
    /// Its rotation is made from `levels` and `mode`.
    ServerConfig game;
    bool check_only = false;
};

std::optional<Error> serve(ServeOptions options);

} // namespace marble
