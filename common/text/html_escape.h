// Makes text safe to put into HTML or SVG.
#pragma once

#include <string>
#include <string_view>

namespace marble::inline text {

/// Escapes text for the content of an element or of a quoted attribute.
std::string escaped(std::string_view text);

} // namespace marble::inline text
