// `marble-tool check`: reads levels, and says what is in them and what may be wrong.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

struct CheckOptions {
    /// Levels are files, folders of them, or the names of bundled levels.
    std::vector<std::string> levels;
    bool solve = false;
    bool json = false;
};

std::optional<Error> check(const CheckOptions& options);

} // namespace marble::tools
