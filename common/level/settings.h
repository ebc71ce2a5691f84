// Reads what follows the grid in a level file: a classic `@seconds@Name@` line, or TOML.
#pragma once

#include "common/base/result.h"
#include "common/level/diagnostics.h"
#include "common/level/grid.h"
#include "common/level/level.h"

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline level {

struct LevelSettings {
    /// The name is empty if the file gives none.
    std::string name;
    std::chrono::seconds time_limit = default_time_limit;
    /// The list is empty if the file gives none.
    std::vector<std::string> modes;
    Place modes_place;
    std::vector<Line> lines;
    std::vector<Sign> signs;
    std::optional<Medals> medals;
    int format = 1;
    std::vector<Object> objects;
    int laps = 1;
    Place laps_place;
    Theme theme = Theme::Space;
};

std::optional<Error> read_classic_line(std::string_view line, Place place, LevelSettings& settings,
                                       Diagnostics& diagnostics);

/// Reads the settings. `first_line` is the number that `lines[0]` has in the file.
std::optional<Error> read_toml(std::span<const std::string_view> lines, std::size_t first_line,
                               const Grid& grid, LevelSettings& settings, Diagnostics& diagnostics);

/// Refuses TOML that names a newer format. Call it first: such a file may well have tiles that are unknown.
std::optional<Error> check_format(std::span<const std::string_view> lines, std::size_t first_line,
                                  const Diagnostics& diagnostics);

} // namespace marble::inline level
