// Reads a text that is one number and nothing else.
#pragma once

#include <charconv>
#include <limits>
#include <optional>
#include <string_view>

namespace marble::inline base {

/// Returns nothing unless the whole of `text` is a number from `low` to `high`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number low = std::numeric_limits<Number>::lowest(),
                                   Number high = std::numeric_limits<Number>::max()) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_valid =
        error == std::errc{} && end == text.data() + text.size() && number >= low && number <= high;
    return is_valid ? std::optional{number} : std::nullopt;
}

} // namespace marble::inline base
