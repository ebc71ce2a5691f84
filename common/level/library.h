// Finds levels on disk: any file, or one of the bundled levels by its name.
#pragma once

#include "common/base/result.h"
#include "common/level/parse.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace marble::inline level {

using LevelWarning = std::function<void(const std::string&)>;

Result<ParsedLevel> load_level(const std::filesystem::path& file);

/// Loads the bundled levels in the order of their file names. Those in `extra/` are left out: they are only
/// found by name.
Result<std::vector<ParsedLevel>> load_bundled_levels();

/// Lists the `*.txt` files that are not hidden, in the order of their names, whatever is in them.
std::vector<std::filesystem::path> text_files_in(const std::filesystem::path& folder);
/// Lists the `text_files_in` the folder that are meant as levels, valid or not. `warn` is told of each that
/// is skipped.
std::vector<std::filesystem::path> level_files_in(const std::filesystem::path& folder,
                                                  const LevelWarning& warn = {});
std::filesystem::path bundled_level_folder();
/// Returns the folder of the bundled levels that are not in the default rotation.
std::filesystem::path extra_level_folder();

/// Loads all of the `level_files_in` the folder, which must have at least one.
Result<std::vector<ParsedLevel>> load_level_folder(const std::filesystem::path& folder,
                                                   const LevelWarning& warn = {});

/// Returns a key that is equal for names that differ only by case, spaces, hyphens and underscores.
std::string search_key(std::string_view name);

/// Loads a bundled level by its name or its file's name. It reads no other file, whatever `name` is.
Result<ParsedLevel> find_bundled_level(const std::string& name);

/// Loads the file if there is one, and otherwise the bundled level of that name.
Result<ParsedLevel> find_level(const std::string& name_or_file);

} // namespace marble::inline level
