// Runs a dedicated server until it is told to stop.
#pragma once

#include "common/base/result.h"
#include "server/config/load.h"

#include <optional>

namespace marble {

/// Only loads the config and the levels, and says what it found.
std::optional<Error> check_config(const ConfigSources& sources);

std::optional<Error> serve(const ConfigSources& sources);

} // namespace marble
