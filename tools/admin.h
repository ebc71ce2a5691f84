// `marble-tool admin`: gives commands to a server on this machine.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

struct AdminOptions {
    /// An empty path means the user's own server, or else the system's.
    std::string data_dir;
    /// With no words, commands are read from standard input.
    std::vector<std::string> words;
};

std::optional<Error> admin(const AdminOptions& options);

} // namespace marble::tools
