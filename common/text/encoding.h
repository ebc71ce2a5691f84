// Turns a text file, however an editor saved it, into lines of UTF-8.
#pragma once

#include "common/base/result.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble::inline text {

struct Character {
    char32_t code;
    /// The size of the character's encoding, in bytes.
    std::size_t size;
};

/// Returns the character that `text` starts with, if that is valid UTF-8.
std::optional<Character> first_character(std::string_view text);

/// Decodes UTF-8. Bytes that are not valid are left out.
std::u32string code_points(std::string_view text);

void append_utf8(std::string& text, char32_t code);

/// Reads UTF-8 and UTF-16, with or without a byte order mark. Anything else is taken as Windows-1252, which
/// includes the letters of Latin-1.
Result<std::string> to_utf8(std::string_view bytes);

/// Splits at LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

/// These two remove spaces, tabs and no-break spaces at the end, or at both ends.
std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

} // namespace marble::inline text
