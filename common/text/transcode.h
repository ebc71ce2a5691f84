// Converts text to UTF-8 with the system's own converter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace marble::inline text {

enum class Encoding : std::uint8_t { Utf16Le, Utf16Be, Windows1252 };

/// Returns nothing if the bytes are not text of that encoding.
std::optional<std::string> transcode(std::string_view bytes, Encoding encoding);

} // namespace marble::inline text
