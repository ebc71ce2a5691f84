// Writes a level as text that reads back as the same level, or as a picture.
#pragma once

#include "common/level/level.h"

#include <string>

namespace marble::inline level {

/// Returns one line per row of tiles.
std::string write_grid(const Map& map);

std::string write_level(const Level& level);

// These functions return TOML values.
/// `text` must hold no control characters.
std::string toml_string(std::string_view text);
std::string toml_list(const std::vector<std::string>& texts);
std::string toml_point(Point point);
std::string toml_ratio(Ratio ratio);
std::string toml_medals(const Medals& medals);

/// Returns an SVG document in which one unit is one px of the game.
std::string to_svg(const Level& level);

} // namespace marble::inline level
