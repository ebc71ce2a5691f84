// The body of `/status`.
#pragma once

#include "server/core/status.h"

#include <string>

namespace marble {

std::string to_json(const ServerStatus& status);

} // namespace marble
