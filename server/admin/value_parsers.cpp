#include "server/admin/value_parsers.h"

#include "common/base/parse_number.h"
#include "common/level/diagnostics.h"
#include "common/level/in_px.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/spelling.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace marble::server {

Result<int> read_whole_number(std::string_view text, int low, int high) {
    if (const auto number = parse_number(trim(text), low, high)) {
        return *number;
    }
    return Error{fmt::format("{} is not a whole number from {} to {}", excerpt(text), low, high)};
}

Result<std::int32_t> read_tuning_value(std::string_view text, const TuningParam& param) {
    if (const auto number = parse_number(trim(text), in_px(param.low), in_px(param.high))) {
        return static_cast<std::int32_t>(std::lround(*number * fixed_scale));
    }
    return Error{fmt::format("{} is not a number from {} to {}", excerpt(text),
                             format_tuning_value(param.low.units), format_tuning_value(param.high.units))};
}

std::string format_tuning_value(std::int32_t parts) {
    return fmt::format("{}", in_px(Fixed{parts}));
}

Result<bool> read_switch(std::string_view text) {
    constexpr std::array<std::string_view, 8> words{"false", "true", "no", "yes", "off", "on", "0", "1"};
    if (const auto choice = read_choice(text, words)) {
        return *choice % 2 == 1;
    }
    return Error{excerpt(text) + " is neither true nor false"};
}

Result<std::size_t> read_choice(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, name_key(text));
    if (found == choices.end()) {
        const auto close = close_word(text, choices);
        return Error{fmt::format("{} is not one of {}{}{}", excerpt(text), fmt::join(choices, ", "),
                                 close ? "; the nearest is " : "", close.value_or(""))};
    }
    return static_cast<std::size_t>(found - choices.begin());
}

Result<std::string> read_line(std::string_view text, std::size_t max_characters) {
    std::string line = sanitize_text(text, max_characters + 2);
    if (code_points(line).size() > max_characters) {
        return Error{fmt::format("it is longer than the limit of {} characters", max_characters)};
    }
    return line;
}

} // namespace marble::server
