// A level cache in a folder, with one level file per hash. If the folder cannot be used, levels are simply
// fetched again.
#pragma once

#include "client/core/config.h"

#include <cstddef>
#include <filesystem>

namespace marble::client {

/// Beyond this many levels, those that were fetched longest ago are removed.
inline constexpr std::size_t max_cached_levels = 100;

LevelCache level_folder(const std::filesystem::path& folder);

} // namespace marble::client
