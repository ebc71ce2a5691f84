// TOML as people type it: what levels, the server's config and the game's settings do before and after
// parsing.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace marble::inline text {

/// Returns the text for the parser. Outside quotes it is in lower case, so that `Bots = 3` and `False` are
/// read, and it has no comments. Everything stays in its line and column.
std::string tidy_toml(std::span<const std::string_view> lines);

/// Returns what to do about the `line` at which the parser stopped. Without better advice, that is the
/// parser's own `complaint`.
std::string explain_toml(std::string_view complaint, std::string_view line);

} // namespace marble::inline text
