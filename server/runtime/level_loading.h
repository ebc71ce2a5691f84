// Loads the levels that a server is asked to play.
#pragma once

#include "common/base/result.h"
#include "common/level/library.h"
#include "server/core/rotation.h"

#include <filesystem>
#include <string>
#include <vector>

namespace marble::server {

/// Adds `level` to the list. If a different level there has its name, it gets a number after that, so that
/// both can be chosen. It returns the level as it was added.
std::shared_ptr<const Level> add_level(Levels& levels, const std::shared_ptr<const Level>& level);

/// Replaces each of `levels` that has not changed by its `earlier` self, whose rotation entries can then be
/// reused.
void reuse_unchanged(Levels& levels, const Levels& earlier);

/// Loads levels. Each source is a file, a folder of them, the name of a bundled level, or "bundled" for all
/// of those, which is also what none means. Relative paths count from `base`.
Result<Levels> load_levels(const std::vector<std::string>& sources, const std::filesystem::path& base,
                           const LevelWarning& warn);

/// Loads a rotation with the default tuning. With an empty `mode`, it has every mode that fits.
Result<Rotation> load_rotation(const std::vector<std::string>& sources, const std::string& mode,
                               const LevelWarning& warn);

} // namespace marble::server
