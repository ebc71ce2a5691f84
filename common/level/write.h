// Writes a level as text that reads back as the same level, or as a picture.
#pragma once

#include "common/level/level.h"
#include "common/level/object_types.h"

#include <string>

namespace marble::inline level {

/// Returns one line per row of tiles.
std::string write_grid(const Map& map);

/// Writes the oldest format that can hold the level, so that older versions of the game read it if they can.
std::string write_level(const Level& level);
/// Returns the lines of an `[[object]]` table, without the parameters that have their usual value.
std::vector<std::string> write_object(const Object& object);

// These functions return TOML values.
/// `text` must hold no control characters.
std::string toml_string(std::string_view text);
std::string toml_list(const std::vector<std::string>& texts);
std::string toml_point(Point point);
std::string toml_ratio(Ratio ratio);
std::string toml_param(const ObjectParam& param, int value);
std::string toml_medals(const Medals& medals);

/// Returns an SVG document in which one unit is one px of the game.
std::string to_svg(const Level& level);

} // namespace marble::inline level
