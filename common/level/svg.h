// Draws a level as a picture that needs no graphics library.
#pragma once

#include "common/level/level.h"

#include <string>

namespace marble {

/// One unit is one px of the game.
std::string to_svg(const Level& level);

} // namespace marble
