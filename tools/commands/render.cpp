// `marble-tool render`: draws a level as SVG.
#include "common/level/library.h"
#include "common/level/write.h"
#include "common/os/files.h"
#include "common/text/escape.h"
#include "tools/commands/commands.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::tools {

std::optional<Error> render(const RenderOptions& options) {
    const auto parsed = find_level(options.level);
    if (!parsed) {
        return parsed.error();
    }
    std::ranges::for_each(parsed->warnings, print_warning);
    if (!options.output.empty()) {
        return write_shared_file(options.output, to_svg(*parsed->level));
    }
    fmt::print("{}", to_svg(*parsed->level));
    return std::nullopt;
}

} // namespace marble::tools
