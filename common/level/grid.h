// Reads the grid of tiles at the top of a level file.
#pragma once

#include "common/base/result.h"
#include "common/level/diagnostics.h"
#include "common/sim/tile.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace marble::inline level {

struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles;

    friend bool operator==(const Grid&, const Grid&) = default;
};

std::optional<Tile> tile_for(char character);

/// Returns true if a line above the grid is a title or a remark, rather than a first row with a typing
/// mistake.
bool is_prose(std::string_view line, std::string_view next_line);

/// Reads the rows of tiles. `first_line` is the number that `rows[0]` has in the file.
Result<Grid> read_grid(std::span<const std::string_view> rows, std::size_t first_line,
                       Diagnostics& diagnostics);

} // namespace marble::inline level
