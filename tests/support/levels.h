// Levels for tests: drawn in the test that uses them.
#pragma once

#include "common/level/level.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marble::test {

/// Parses a level, and throws if the text is none.
std::shared_ptr<const Level> level_from(std::string_view text);

/// Makes a map, which unlike a level needs no start.
Map map_from(const std::vector<std::string>& rows, std::vector<Line> lines = {},
             std::vector<Object> objects = {});

/// Returns a small level for every mode, which is crowded with every kind of object.
const std::string& every_object_level();

/// Returns rows of `ground` with a wall all round. The sizes include the wall.
std::vector<std::string> room(int width, int height, char ground = '=');

} // namespace marble::test
