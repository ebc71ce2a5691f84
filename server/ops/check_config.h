// Finds what would keep a server from starting, without starting one or changing any file.
#pragma once

#include "server/config/load.h"

namespace marble::server {

/// Loads the config and the levels, looks up the addresses, reads the key, and prints what it found.
std::optional<Error> check_config(const ConfigSources& sources);

} // namespace marble::server
