// Reads TOML as people type it, for levels, the server's config and the game's settings. Only source files
// include it, since toml++ is slow to compile.
#pragma once

#include <toml++/toml.h>

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace marble::inline text {

/// Returns the text for the parser. Outside quotes it is in lower case, so that `Bots = 3` and `False` are
/// read, and it has no comments. Everything stays in its line and column.
std::string tidy_toml(std::span<const std::string_view> lines);

struct TomlError {
    /// The line counts from 1, and is always one of those that were given.
    toml::source_position at;
    /// What to do about it. Without better advice, that is the parser's own complaint.
    std::string advice;
};

std::variant<toml::table, TomlError> parse_toml(std::span<const std::string_view> lines);

} // namespace marble::inline text
