// Keeps a level that a server sent among the player's own.
#pragma once

#include "common/base/result.h"
#include "common/level/level.h"

#include <filesystem>

namespace marble::client {

/// Writes the level into `folder`, and returns its file. It replaces nothing, and writes no level twice.
Result<std::filesystem::path> keep_level(const Level& level, const std::filesystem::path& folder);

} // namespace marble::client
