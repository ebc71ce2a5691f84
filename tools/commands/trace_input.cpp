#include "tools/commands/trace_input.h"

#include "common/base/parse_number.h"
#include "common/os/files.h"
#include "common/text/encoding.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace marble::tools {
namespace {

constexpr std::size_t max_script_bytes = std::size_t{16} << 20;
constexpr double max_coordinate_px = 20'000;
/// The step then slows it to top speed.
constexpr double max_speed_px = 10'000;

/// Returns the numbers, or none if any part is not a number.
std::vector<double> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t comma = std::min(text.find(',', start), text.size());
        std::string_view part = trim(text.substr(start, comma - start));
        part.remove_prefix(part.starts_with('+') ? 1 : 0);
        const auto number = parse_number<double>(part);
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
        start = comma + 1;
    }
    return numbers;
}

Vec from_px(double x, double y) {
    return {{static_cast<std::int32_t>(std::lround(x * fixed_scale))},
            {static_cast<std::int32_t>(std::lround(y * fixed_scale))}};
}

/// A long vector keeps its direction as exactly as it can; the step shortens it to full thrust.
Input to_input(double x, double y) {
    const double longest = std::max(std::abs(x), std::abs(y));
    const double divisor = std::hypot(x, y) > 0.99999 ? longest : 1;
    return steering(static_cast<int>(std::lround(x / divisor * Input::full)),
                    static_cast<int>(std::lround(y / divisor * Input::full)));
}

bool is_index(double number, double limit) {
    return number >= 0 && number < limit && number == std::floor(number);
}

} // namespace

Result<Marble> parse_marble(std::string_view text) {
    std::vector<double> numbers = parse_numbers(text);
    if (numbers.size() != 2 && numbers.size() != 4) {
        return Error{fmt::format("\"{}\" is not X,Y or X,Y,VX,VY", text)};
    }
    numbers.resize(4);
    if (std::max(std::abs(numbers[0]), std::abs(numbers[1])) > max_coordinate_px ||
        std::max(std::abs(numbers[2]), std::abs(numbers[3])) > max_speed_px) {
        return Error{fmt::format("\"{}\" is out of range; the limits are {} px and {} px per tick", text,
                                 max_coordinate_px, max_speed_px)};
    }
    return Marble{from_px(numbers[0], numbers[1]), from_px(numbers[2], numbers[3]), MarbleState::Rolling};
}

Result<Input> parse_push(std::string_view text) {
    const std::vector<double> numbers = parse_numbers(text);
    if (numbers.size() != 2) {
        return Error{fmt::format("\"{}\" is not X,Y", text)};
    }
    return to_input(numbers[0], numbers[1]);
}

Result<std::vector<ScriptLine>> load_script(const std::string& file, std::size_t marbles) {
    const auto bytes = read_file(file, max_script_bytes);
    if (!bytes) {
        return bytes.error();
    }
    const auto text = bytes->size() > max_script_bytes ? Error{"the file is too large; the limit is 16 MiB"}
                                                       : to_utf8(*bytes);
    if (!text) {
        return Error{fmt::format("{}: {}", file, text.error().message)};
    }
    std::vector<ScriptLine> script;
    std::size_t line_number = 0;
    for (const std::string_view whole_line : split_lines(*text)) {
        ++line_number;
        const std::string_view line = trim(whole_line.substr(0, whole_line.find('#')));
        if (line.find_first_not_of(", ") == std::string_view::npos ||
            (script.empty() && name_key(line) == "tick,marble,x,y")) {
            continue;
        }
        const std::vector<double> numbers = parse_numbers(line);
        if (numbers.size() != 4 || !is_index(numbers[0], 2e9)) {
            return Error{
                fmt::format("{}:{}: a line must be four numbers with commas between, tick,marble,x,y, "
                            "where the tick is whole and not negative",
                            file, line_number)};
        }
        if (!is_index(numbers[1], static_cast<double>(marbles))) {
            return Error{fmt::format("{}:{}: there is no marble {}; they count from 0 to {}", file,
                                     line_number, numbers[1], marbles - 1)};
        }
        script.push_back(
            {static_cast<int>(numbers[0]), static_cast<Slot>(numbers[1]), to_input(numbers[2], numbers[3])});
    }
    std::ranges::stable_sort(script,
                             [](const ScriptLine& a, const ScriptLine& b) { return a.tick < b.tick; });
    return script;
}

} // namespace marble::tools
