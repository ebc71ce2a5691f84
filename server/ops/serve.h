// Runs a dedicated server until it is told to stop.
#pragma once

#include "common/base/result.h"
#include "server/config/load.h"

#include <optional>

namespace marble::server {

std::optional<Error> serve(const ConfigSources& sources);

} // namespace marble::server
