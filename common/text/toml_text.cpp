#include "common/text/toml_text.h"

#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <algorithm>
#include <array>

namespace marble::inline text {
namespace {

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Returns the size of the quoted text at the start of `rest`, with its quotes. One that is never closed
/// takes it all.
std::size_t quoted_size(std::string_view rest) {
    const char quote = rest.front();
    const bool is_long = rest.starts_with(std::string(3, quote));
    const std::string_view quotes = rest.substr(0, is_long ? 3 : 1);
    for (std::size_t at = quotes.size(); at < rest.size(); ++at) {
        if (rest[at] == '\\' && quote == '"') {
            ++at;
        } else if (rest.substr(at).starts_with(quotes)) {
            // A long one may end in quotes of its own.
            return is_long ? std::min(rest.find_first_not_of(quote, at), rest.size()) : at + 1;
        }
    }
    return rest.size();
}

std::string explain(std::string_view complaint, std::string_view line) {
    constexpr std::array curly_quotes{"\u2018", "\u2019", "\u201c", "\u201d", "\u201e"};
    if (contains(complaint, "redefine") || contains(complaint, "depth")) {
        return printable(complaint);
    }
    if (contains(complaint, "escape sequence")) {
        return "a backslash has a meaning in double quotes. Use single ones, as in 'levels\\mine.txt'";
    }
    if (std::ranges::any_of(curly_quotes, [&](const char* quote) { return contains(line, quote); })) {
        return "there are curly quotes, as word processors make them. Use straight ones: \"";
    }
    if (contains(line, "=") && line.find_first_of("\"'") == std::string_view::npos) {
        return "the value cannot be read. Text goes in quotes, a switch is true or false, and a number takes "
               "a point, as in 0.5";
    }
    return printable(complaint);
}

} // namespace

std::string tidy_toml(std::span<const std::string_view> lines) {
    std::string joined;
    for (const std::string_view line : lines) {
        joined.append(trim_end(line)).push_back('\n');
    }
    std::string text;
    for (std::string_view rest = joined; !rest.empty();) {
        const char first = rest.front();
        std::size_t size = 1;
        if (first == '#') {
            size = rest.find('\n');
        } else if (first == '"' || first == '\'') {
            size = quoted_size(rest);
            text += rest.substr(0, size);
        } else {
            text += first >= 'A' && first <= 'Z' ? static_cast<char>(first - 'A' + 'a') : first;
        }
        rest.remove_prefix(size);
    }
    return text;
}

std::variant<toml::table, TomlError> parse_toml(std::span<const std::string_view> lines) try {
    return toml::parse(tidy_toml(lines));
} catch (const toml::parse_error& error) {
    toml::source_position at = error.source().begin;
    at.line = std::clamp<toml::source_index>(at.line, 1, static_cast<toml::source_index>(lines.size()));
    return TomlError{at, explain(error.description(), lines[at.line - 1])};
}

} // namespace marble::inline text
