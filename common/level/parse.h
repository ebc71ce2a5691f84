// Reads a level file. docs/levels.md describes the format.
#pragma once

#include "common/base/result.h"
#include "common/level/level.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marble {

struct ParsedLevel {
    std::shared_ptr<const Level> level;
    std::vector<std::string> warnings;
};

/// `file_name` appears in messages, and names a level that does not name itself.
Result<ParsedLevel> parse_level(std::string_view bytes, std::string_view file_name);

} // namespace marble
