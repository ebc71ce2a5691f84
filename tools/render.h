// `marble-tool render`: draws a level as SVG.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>

namespace marble::tools {

struct RenderOptions {
    std::string level;
    /// An empty name means standard output.
    std::string output;
};

std::optional<Error> render(const RenderOptions& options);

} // namespace marble::tools
