#include "server/admin/arg_parser.h"

#include "common/level/diagnostics.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/spelling.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace marble::server {
namespace {

using namespace std::chrono_literals;

struct Unit {
    /// Any beginning of it will do.
    std::string_view name;
    std::chrono::seconds length;
};

constexpr std::array units{Unit{"seconds", 1s}, Unit{"minutes", 1min}, Unit{"hours", 1h}, Unit{"days", 24h},
                           Unit{"weeks", 7 * 24h}};

} // namespace

ArgParser::ArgParser(std::string_view line) : rest_(trim(line)) {}

Arg ArgParser::take() {
    const std::size_t close = rest_.starts_with('"') ? rest_.find('"', 1) : std::string_view::npos;
    const bool quoted = close != std::string_view::npos;
    const std::size_t end = quoted ? close + 1 : std::min(rest_.find_first_of(" \t"), rest_.size());
    Arg word{std::string{quoted ? rest_.substr(1, close - 1) : rest_.substr(0, end)}, quoted};
    rest_ = trim(rest_.substr(end));
    return word;
}

std::string ArgParser::take_rest() {
    const std::string whole{rest_};
    const Arg first = take();
    return std::exchange(rest_, {}).empty() ? first.text : whole;
}

Result<std::optional<std::chrono::seconds>> ArgParser::take_duration() {
    using Duration = std::optional<std::chrono::seconds>;
    const Arg word = peek();
    const std::string text = name_key(word.quoted ? std::string_view{} : word.text);
    if (text == "forever") {
        take();
    }
    if (text.find_first_of("-0123456789") != 0) {
        return Duration{};
    }
    take();
    std::uint16_t count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const std::string_view suffix{end, text.data() + text.size()};
    const auto unit = std::ranges::find_if(
        units, [&](const Unit& known) { return !suffix.empty() && known.name.starts_with(suffix); });
    if (error != std::errc{} || unit == units.end()) {
        return Error{excerpt(word.text) + " is not a time. Write it like 90s, 15m, 2h, 7d or 4w"};
    }
    return Duration{count * unit->length};
}

bool ArgParser::has_a_time_too_late() const {
    ArgParser first{*this};
    const bool has_time_first = !first.take_duration() || first.rest_ != rest_;
    const auto last = ArgParser{rest_.substr(rest_.rfind(' ') + 1)}.take_duration();
    return !has_time_first && last && last->has_value();
}

bool ArgParser::is_only_a_cancel() const {
    constexpr std::array<std::string_view, 10> cancels{"cancel", "off", "stop",  "abort",   "undo",
                                                       "end",    "no",  "false", "disable", "resume"};
    ArgParser rest{*this};
    const Arg word = rest.take();
    return rest.empty() && !word.quoted &&
           (std::ranges::count(cancels, name_key(word.text)) > 0 ||
            close_word(word.text, std::span{cancels}.first(1)));
}

} // namespace marble::server
