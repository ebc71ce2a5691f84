// Loads the levels that a server is asked to play.
#pragma once

#include "common/base/result.h"
#include "server/core/rotation.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace marble {

using LevelWarning = std::function<void(const std::string&)>;

/// Each source is a file, a folder of them, the name of a bundled level, or "bundled" for all of those, which
/// is also what none means. Relative paths count from `base`.
Result<Levels> load_levels(const std::vector<std::string>& sources, const std::filesystem::path& base,
                           const LevelWarning& warn);

/// With the usual tuning. With an empty `mode`, every mode that fits.
Result<Rotation> load_rotation(const std::vector<std::string>& sources, const std::string& mode,
                               const LevelWarning& warn);

} // namespace marble
