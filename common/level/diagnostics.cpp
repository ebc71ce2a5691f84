#include "common/level/diagnostics.h"

#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <fmt/core.h>

namespace marble::inline level {
namespace {

constexpr std::size_t max_warnings = 20;
constexpr std::size_t max_excerpt_bytes = 40;

} // namespace

Error Diagnostics::error(Place place, std::string_view cause) const {
    std::string where = file_name_;
    for (const std::size_t number : {place.line, place.column}) {
        if (number != 0) {
            where += fmt::format(":{}", number);
        }
    }
    return {printable(fmt::format("{}: {}", where, cause))};
}

void Diagnostics::warn(Place place, std::string_view cause) {
    if (warnings_.size() < max_warnings) {
        warnings_.push_back(error(place, cause).message);
    } else if (warnings_.size() == max_warnings) {
        warnings_.push_back(error({}, "further warnings are not shown").message);
    }
}

std::string excerpt(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && size < max_excerpt_bytes) {
        const auto character = first_character(text.substr(size));
        size += character ? character->size : 1;
    }
    return fmt::format("\"{}{}\"", text.substr(0, size), size < text.size() ? "..." : "");
}

} // namespace marble::inline level
