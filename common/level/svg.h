// Draws a level as a picture that needs no graphics library.
#pragma once

#include "common/level/level.h"

#include <string>

namespace marble::inline level {

/// Returns an SVG document in which one unit is one px of the game.
std::string to_svg(const Level& level);

} // namespace marble::inline level
