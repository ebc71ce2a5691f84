// Suggests what a mistyped word was meant to be.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace marble::inline text {

/// Returns the one of `known` that takes the fewest edits to reach from `word`, ignoring case.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);

/// Returns the nearest word only if it is near enough to be a typing mistake.
std::optional<std::string_view> close_word(std::string_view word, std::span<const std::string_view> known);

} // namespace marble::inline text
