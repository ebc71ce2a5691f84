// Makes text from outside safe to show in a terminal, a log, HTML or SVG.
#pragma once

#include <string>
#include <string_view>

namespace marble::inline text {

/// Returns false for control characters, line breaks, direction overrides and whatever else draws nothing.
bool is_visible(char32_t code);

/// Returns `text` with all that is not visible, and every byte that is not UTF-8, spelled out as an escape.
std::string printable(std::string_view text);

/// Prints a warning to standard error.
void print_warning(const std::string& text);

/// Escapes text for the content of an element or of a quoted attribute.
std::string escaped(std::string_view text);

} // namespace marble::inline text
