// Finds levels on disk: any file, or one of the bundled levels by its name.
#pragma once

#include "common/base/result.h"
#include "common/level/parse.h"

#include <filesystem>
#include <string>
#include <vector>

namespace marble {

Result<ParsedLevel> load_level(const std::filesystem::path& file);

/// In the order of their file names. Those in `extra/` are left out: they are only found by name.
Result<std::vector<ParsedLevel>> load_bundled_levels();

/// A file if there is one. Otherwise a bundled level, by its name or its file's name; case, spaces and
/// hyphens do not matter.
Result<ParsedLevel> find_level(const std::string& name_or_file);

} // namespace marble
