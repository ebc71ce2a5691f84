// Draws a level's objects for its SVG picture, as they are when a round begins.
#pragma once

#include "common/sim/map.h"

#include <string>

namespace marble::inline level {

/// The shapes are filled with the patterns of their tiles, which the document must define.
std::string floor_shapes_to_svg(const Map& map);
/// Draws all the other objects.
std::string objects_to_svg(const Map& map);

} // namespace marble::inline level
