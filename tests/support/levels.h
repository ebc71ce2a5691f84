// Levels for tests: drawn in the test that uses them.
#pragma once

#include "common/level/level.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marble {

/// Throws if the text is no level.
std::shared_ptr<const Level> level_from(std::string_view text);

/// Unlike a level, it needs no start.
Map map_from(const std::vector<std::string>& rows, std::vector<Line> lines = {});

/// Rows of `ground` with a wall all round. The sizes include the wall.
std::vector<std::string> room(int width, int height, char ground = '=');

} // namespace marble
