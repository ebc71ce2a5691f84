// Lints a level that is being edited, which may not be valid yet.
#pragma once

#include "common/level/parse.h"
#include "common/lint/lint.h"

namespace marble::client {

/// Returns a message of the parser without its file, line and column.
inline std::string without_place(const std::string& message) {
    return message.substr(message.find(": ") + 2);
}

/// Returns why `text` is no level, or else the problems of `lint_level` and the parser's warnings, which have
/// no place.
inline std::vector<Problem> lint_text(const std::string& text) {
    const auto parsed = parse_level(text, "draft");
    if (!parsed) {
        return {{without_place(parsed.error().message), {}}};
    }
    std::vector<Problem> problems = lint_level(*parsed->level);
    for (const std::string& warning : parsed->warnings) {
        problems.push_back({without_place(warning), {}});
    }
    return problems;
}

} // namespace marble::client
