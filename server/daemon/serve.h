// Runs a dedicated server, or only checks whether it could.
#pragma once

#include "common/base/result.h"
#include "server/admin/load_config.h"

#include <optional>

namespace marble::server {

std::optional<Error> serve(const ConfigSources& sources);

/// Loads the config and the levels, looks up the addresses, reads the key, and prints what it found.
std::optional<Error> check_config(const ConfigSources& sources);

} // namespace marble::server
