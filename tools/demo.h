// `marble-tool demo`: one race without a window, through a real server and real clients on loopback.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

/// Plays the first of `levels`, or of the bundled ones, and prints the scoreboard.
std::optional<Error> demo(const std::vector<std::string>& levels);

} // namespace marble::tools
