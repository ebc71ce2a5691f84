// Names of players and levels, in any script, made fit to show to others.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace marble {

/// Normalised UTF-8 of at most `max_characters`, with nothing invisible and only single, inner spaces.
/// It may be empty.
std::string clean_name(std::string_view text, std::size_t max_characters);

/// Only its letters and digits, in any script, with hyphens between the words. Never empty.
std::string file_stem(std::string_view name);

/// Equal for names that differ only by case, spaces, invisible characters or the style of their letters.
std::string name_key(std::string_view name);

} // namespace marble
