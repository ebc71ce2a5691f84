// Reads the marbles, the push and the script of `marble-tool trace`.
#pragma once

#include "common/base/result.h"
#include "common/sim/input.h"
#include "common/sim/world.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace marble::tools {

/// Reads `X,Y` or `X,Y,VX,VY`, in px and px per tick.
Result<Marble> parse_marble(std::string_view text);

/// Reads `X,Y`, where a length of 1 is full thrust.
Result<Input> parse_push(std::string_view text);

struct ScriptLine {
    int tick = 0;
    Slot marble = 0;
    Input input;
};

/// Reads lines of `tick,marble,x,y`, sorted by tick. Blank lines, `#` comments and a header are skipped.
Result<std::vector<ScriptLine>> load_script(const std::string& file, std::size_t marbles);

} // namespace marble::tools
