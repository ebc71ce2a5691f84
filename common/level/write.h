// Writes a level as text that reads back as the same level.
#pragma once

#include "common/level/level.h"

#include <string>

namespace marble {

/// One line per row of tiles.
std::string write_grid(const Map& map);

std::string write_level(const Level& level);

} // namespace marble
