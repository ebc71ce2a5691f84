// `marble-tool trace`: the physics alone, tick by tick, as CSV.
#pragma once

#include "common/base/result.h"
#include "common/sim/input.h"
#include "common/sim/world.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

inline constexpr std::size_t max_traced_marbles = 4096;

struct TraceOptions {
    std::string level;
    int ticks = 0;
    /// With no marbles given, there is one at rest on the first start.
    std::vector<Marble> marbles;
    Input push;
    std::optional<std::string> script;
};

std::optional<Error> trace(const TraceOptions& options);

} // namespace marble::tools
