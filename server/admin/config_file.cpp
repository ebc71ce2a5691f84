// Reads the server's TOML file, and writes the commented one that an admin starts from.
#include "common/level/diagnostics.h"
#include "common/level/library.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/spelling.h"
#include "common/text/toml_text.h"
#include "server/admin/load_config.h"
#include "server/admin/named_arenas.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>

namespace marble::server {
namespace {

using Kind = Setting::Kind;

/// toml++ recurses on every dot of a key, and would run out of stack.
constexpr std::ptrdiff_t max_dots = 12'288;
constexpr std::size_t comment_width = 100;

std::string no_such_setting(const std::string& key) {
    const std::size_t dot = key.rfind('.');
    const std::string last = key.substr(dot + 1);
    if (const Setting* setting = dot != std::string::npos ? find_setting(last) : nullptr) {
        return fmt::format("{} belongs at the top of the file, not under [{}]", setting->key,
                           key.substr(0, dot));
    }
    std::vector<std::string_view> keys;
    std::ranges::transform(all_settings(), std::back_inserter(keys),
                           [](const Setting& setting) { return std::string_view{setting.key}; });
    const Setting* in_table = find_in_tables(last);
    return fmt::format("there is no setting {}; the nearest is \"{}\"", excerpt(key),
                       in_table != nullptr ? in_table->key : nearest_word(key, keys));
}

/// Returns a value as text. Text must be in quotes, since TOML would turn a password such as 0x10 or 1.50
/// into other digits.
std::optional<std::string> word_of(const toml::node& node, const Setting& setting) {
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    if (const auto* number = node.as_integer();
        number != nullptr &&
        (setting.kind == Kind::Number || setting.kind == Kind::Switch || setting.key == "http")) {
        return std::to_string(number->get());
    }
    if (const auto* number = node.as_floating_point(); number != nullptr && setting.kind == Kind::Number) {
        return fmt::format("{}", number->get());
    }
    if (const auto* on = node.as_boolean(); on != nullptr && setting.kind == Kind::Switch) {
        return on->get() ? "true" : "false";
    }
    return std::nullopt;
}

Result<std::vector<std::string>> words_of(const toml::node& node, const Setting& setting) {
    constexpr std::array rules{"text in quotes", "a number", "true or false",
                               R"(a list of texts in quotes, as in ["one", "two"])"};
    std::vector<const toml::node*> items{&node};
    if (const toml::array* array = node.as_array(); array != nullptr && setting.kind == Kind::List) {
        items.clear();
        std::transform(array->begin(), array->end(), std::back_inserter(items),
                       [](const toml::node& item) { return &item; });
    }
    std::vector<std::string> words;
    for (const toml::node* item : items) {
        const auto word = word_of(*item, setting);
        if (!word) {
            return Error{
                fmt::format("{} must be {}", setting.key, rules[static_cast<std::size_t>(setting.kind)])};
        }
        words.push_back(*word);
    }
    return words;
}

class ConfigReader {
public:
    explicit ConfigReader(const std::filesystem::path& file) : file_(file), diagnostics_(file.string()) {}

    Result<RawSettings> read(std::string_view bytes) {
        if (bytes.size() > max_config_bytes) {
            return diagnostics_.error({}, "the file is larger than the limit of 64 KiB");
        }
        const auto text = to_utf8(bytes);
        if (!text || std::ranges::count(*text, '.') > max_dots) {
            return diagnostics_.error(
                {}, text ? fmt::format("the file has more than the limit of {} dots", max_dots)
                         : text.error().message);
        }
        std::vector<std::string_view> lines = split_lines(*text);
        std::ranges::transform(lines, lines.begin(), trim);
        const auto parsed = parse_toml(lines);
        if (const auto* error = std::get_if<TomlError>(&parsed)) {
            // The parser quotes what it saw, which must not happen to a password.
            return diagnostics_.error({error->at.line},
                                      search_key(lines[error->at.line - 1]).starts_with("password")
                                          ? "write it once, in straight quotes: as password = \"text\", or "
                                            "as password = 'text' if it has a backslash"
                                          : error->advice);
        }
        const auto error = check_format(std::get<toml::table>(parsed));
        if (const auto first = error ? error : collect(std::get<toml::table>(parsed), "")) {
            return *first;
        }
        return raw_settings_;
    }

private:
    std::optional<Error> check_format(const toml::table& table) const {
        for (const auto& [key, node] : table) {
            if (const auto format = node.value_exact<std::int64_t>();
                search_key(key.str()) == "format" && (format < 1 || format > config_format)) {
                return diagnostics_.error({node.source().begin.line},
                                          format > config_format
                                              ? "the file is for a newer version of Marble Arena"
                                              : "format must be 1");
            }
        }
        return std::nullopt;
    }

    std::optional<Error> collect(const toml::table& table, const std::string& prefix) {
        for (const auto& [written, node] : table) {
            const std::string key = prefix + std::string{written.str()};
            std::optional<Error> error;
            if (names_arenas(key, node)) {
                error = collect_arenas(node);
            } else if (prefix.empty() && find_setting(key) == nullptr && node.is_table()) {
                error = collect(*node.as_table(), key + '.');
            } else {
                error = take(key, node);
            }
            if (error) {
                return error;
            }
        }
        return std::nullopt;
    }

    static bool names_arenas(const std::string& key, const toml::node& node) {
        return (search_key(key) == "arena" || search_key(key) == "arenas") &&
               (node.is_array_of_tables() || node.is_table());
    }

    std::optional<Error> collect_arenas(const toml::node& node) {
        if (const toml::array* array = node.as_array()) {
            for (const toml::node& item : *array) {
                if (auto error = collect_arenas(item)) {
                    return error;
                }
            }
            return std::nullopt;
        }
        const Place place{node.source().begin.line};
        ++arenas_;
        if (arenas_ > max_listed_arenas) {
            return diagnostics_.error(
                place, fmt::format("there are more than the limit of {} named arenas", max_listed_arenas));
        }
        if (auto error = collect_in_arena(*node.as_table(), "")) {
            return error;
        }
        if (!raw_settings_.contains(arena_key(arenas_, "name"))) {
            return diagnostics_.error(place, R"(an arena needs a name, as in name = "Sumo")");
        }
        return std::nullopt;
    }

    std::optional<Error> collect_in_arena(const toml::table& table, const std::string& prefix) {
        for (const auto& [written, node] : table) {
            const std::string key = prefix + std::string{written.str()};
            std::optional<Error> error;
            if (const Setting* setting = find_arena_setting(key)) {
                error = store(arena_key(arenas_, setting->key), *setting, node);
            } else if (prefix.empty() && node.is_table()) {
                error = collect_in_arena(*node.as_table(), key + '.');
            } else if (const Setting* shared = find_setting(key)) {
                error = diagnostics_.error(
                    {node.source().begin.line},
                    shared->key + " is for the whole server, and belongs above the first [[arena]]");
            } else {
                error = diagnostics_.error({node.source().begin.line}, no_such_setting(key));
            }
            if (error) {
                return error;
            }
        }
        return std::nullopt;
    }

    std::optional<Error> take(const std::string& key, const toml::node& node) {
        const Place place{node.source().begin.line};
        const Setting* setting = find_setting(key);
        if (setting == nullptr) {
            return search_key(key) == "format"
                       ? std::nullopt
                       : std::optional{diagnostics_.error(place, no_such_setting(key))};
        }
        return store(setting->key, *setting, node);
    }

    std::optional<Error> store(const std::string& raw_key, const Setting& setting, const toml::node& node) {
        const Place place{node.source().begin.line};
        const auto words = words_of(node, setting);
        if (!words) {
            return diagnostics_.error(place, words.error().message);
        }
        const RawSetting raw{*words, diagnostics_.error(place, setting.key).message, file_.parent_path()};
        if (!raw_settings_.emplace(raw_key, raw).second) {
            return diagnostics_.error(place, setting.key + " is set twice");
        }
        return std::nullopt;
    }

    std::filesystem::path file_;
    Diagnostics diagnostics_;
    RawSettings raw_settings_;
    std::size_t arenas_ = 0;
};

std::string comment(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        const std::size_t end = text.size() <= comment_width ? text.size() : text.rfind(' ', comment_width);
        lines += fmt::format("# {}\n", text.substr(0, end));
        text = trim(text.substr(end));
    }
    return lines;
}

std::string literal(const Setting& setting) {
    const std::string quoted = fmt::format("\"{}\"", fmt::join(setting.fallback, "\", \""));
    if (setting.kind == Kind::List) {
        return setting.fallback.empty() ? "[]" : "[" + quoted + "]";
    }
    return setting.kind == Kind::Text ? quoted : setting.fallback.front();
}

} // namespace

Result<RawSettings> parse_config(std::string_view bytes, const std::filesystem::path& file) {
    return ConfigReader{file}.read(bytes);
}

std::string example_config() {
    std::string text =
        comment("The Marble Arena server. Each setting stands here with its default: take away the # before "
                "one to change it. "
                "Paths count from this file's folder. Flags and MARBLE_* variables win over this file.") +
        "#\n#   marble-server --config server.toml --check    finds mistakes\n"
        "#   marble-tool admin reload                      puts changes to use, and drops nobody\n" +
        fmt::format("format = {}\n", config_format);
    for (const Setting& setting : all_settings()) {
        text += fmt::format(
            "\n{}#{} = {}\n",
            comment(setting.meaning + (setting.needs_restart ? ". A change needs a restart." : ".")),
            setting.key, literal(setting));
    }
    return text + '\n' +
           comment(
               "Named arenas come last, one table each. Beside its name, each can have its own levels, "
               "modes, bots, "
               "skills, max_players, lobby, cup, cup_points and rules, and takes the others from above.") +
           "#   [[arena]]\n#   name = \"League\"\n#   modes = [\"football\"]\n#   lobby = true\n#   cup = "
           "3\n#   rules.goal_limit = 5\n";
}

} // namespace marble::server
