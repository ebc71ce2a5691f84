// Reads the kinds of value that the server's settings have. An error completes a sentence about the setting.
#pragma once

#include "common/base/result.h"
#include "common/sim/tuning.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace marble::server {

Result<int> read_whole_number(std::string_view text, int low, int high);
/// Reads a tuning value, in parts of `fixed_scale`.
Result<std::int32_t> read_tuning_value(std::string_view text, const TuningParam& param);
/// Formats a tuning value with no more digits than it needs.
std::string format_tuning_value(std::int32_t parts);
Result<bool> read_switch(std::string_view text);
/// Returns the index of `text` among `choices`, whatever the letter case.
Result<std::size_t> read_choice(std::string_view text, std::span<const std::string_view> choices);
/// Reads one line of text, sanitized like a player's name.
Result<std::string> read_line(std::string_view text, std::size_t max_characters);

} // namespace marble::server
