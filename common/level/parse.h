// Reads a level file. docs/level-format.md describes the format.
#pragma once

#include "common/base/result.h"
#include "common/level/level.h"
#include "common/level/settings.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline level {

struct ParsedLevel {
    std::shared_ptr<const Level> level;
    std::vector<std::string> warnings;
};

/// Parses a whole file. `file_name` appears in messages, and names a level that does not name itself.
Result<ParsedLevel> parse_level(std::string_view bytes, std::string_view file_name);

/// A file taken apart, for the editor. Unlike a level, it need not be playable yet.
struct LevelParts {
    /// The lines above the grid, and those below the `---`, in UTF-8.
    std::vector<std::string> above;
    Grid grid;
    std::vector<std::string> below;
    LevelSettings settings;
    /// The line number of the grid's first row in the file, from 1.
    std::size_t first_row_line = 1;
};

Result<LevelParts> read_level_parts(std::string_view bytes, Diagnostics& diagnostics);

/// Returns why a map cannot have these tiles, if it cannot.
std::optional<std::string> exceeded_tile_limit(const Grid& grid);

/// Returns true if at least half of the lines above the settings are rows of tiles. That tells a level with a
/// mistake in it from a text of another kind, such as a README.
bool resembles_level(std::string_view bytes);

} // namespace marble::inline level
