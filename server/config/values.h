// Reads the kinds of value that the server's settings have. An error completes a sentence about the setting.
#pragma once

#include "common/base/result.h"
#include "common/sim/tuning.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace marble {

Result<int> read_whole_number(std::string_view text, int low, int high);
/// In parts of `fixed_scale`.
Result<std::int32_t> read_dial(std::string_view text, const Dial& dial);
/// With no more digits than it needs.
std::string dial_text(std::int32_t parts);
Result<bool> read_switch(std::string_view text);
/// Its place among `choices`, whatever the letter case.
Result<std::size_t> read_choice(std::string_view text, std::span<const std::string_view> choices);
/// Cleaned, like a player's name.
Result<std::string> read_line(std::string_view text, std::size_t max_characters);

} // namespace marble
