// Reads whole files, up to a limit.
#pragma once

#include "common/base/result.h"

#include <cstddef>
#include <filesystem>
#include <string>

namespace marble {

/// Reads one byte more than `limit` at most, so that the caller can tell a file that is too large without
/// reading it all.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

} // namespace marble
