// `marble-tool ping`: asks a server what it is, over its game port. An answer shows that its loop runs, and
// that the way there is open.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>

namespace marble::tools {

struct PingOptions {
    std::string server;
    bool json = false;
};

std::optional<Error> ping(const PingOptions& options);

} // namespace marble::tools
