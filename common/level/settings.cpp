#include "common/level/settings.h"

#include "common/level/toml_reader.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/toml_text.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace marble::inline level {
namespace {

using namespace std::string_view_literals;

constexpr std::array level_keys{"name"sv, "seconds"sv, "modes"sv, "medals"sv, "line"sv,
                                "sign"sv, "format"sv,  "laps"sv,  "object"sv, "theme"sv};
constexpr std::array line_keys{"points"sv, "bounce"sv};
constexpr std::array sign_keys{"at"sv, "text"sv};

/// toml++ recurses once for each part of a dotted key, with no limit of its own. This leaves room for a
/// decimal point in the bounce of every line, and for plenty of text.
constexpr std::ptrdiff_t max_dots = 3 * max_lines;

std::string seconds_rule() {
    return fmt::format("seconds must be a whole number from 1 to {}", max_time_limit.count());
}

bool is_time_limit(std::int64_t seconds) {
    return seconds >= 1 && seconds <= max_time_limit.count();
}

std::string read_name(std::string_view text, Place place, Diagnostics& diagnostics) {
    std::string name = sanitize_text(text, max_level_name);
    if (sanitize_text(text, max_level_name + 2) != name) {
        diagnostics.warn(place, fmt::format("the name was cut to {} characters", max_level_name));
    }
    return name;
}

class SettingsReader {
public:
    SettingsReader(const TomlReader& reader, LevelSettings& settings)
        : reader_(reader), settings_(settings) {}

    std::optional<Error> read(std::span<const std::string_view> lines) {
        const auto parsed = parse_toml(lines);
        if (const auto* error = std::get_if<TomlError>(&parsed)) {
            return reader_.diagnostics.error(reader_.place({error->at, error->at, {}}),
                                             "the settings are not valid TOML: " + error->advice);
        }
        const auto& table = std::get<toml::table>(parsed);
        reader_.warn_of_unknown_keys(table, level_keys);
        using Part = std::optional<Error> (SettingsReader::*)(const toml::node&);
        constexpr std::array<std::pair<std::string_view, Part>, 10> parts{
            {{"format", &SettingsReader::read_format},
             {"name", &SettingsReader::read_title},
             {"seconds", &SettingsReader::read_seconds},
             {"modes", &SettingsReader::read_modes},
             {"medals", &SettingsReader::read_medals},
             {"theme", &SettingsReader::read_theme},
             {"line", &SettingsReader::read_lines},
             {"sign", &SettingsReader::read_signs},
             {"object", &SettingsReader::read_objects},
             {"laps", &SettingsReader::read_laps}}};
        for (const auto& [key, part] : parts) {
            const toml::node* node = table.get(key);
            if (auto error = node != nullptr ? (this->*part)(*node) : std::nullopt) {
                return error;
            }
        }
        return std::nullopt;
    }

private:
    Error wrong(const toml::node& node, std::string_view cause) const { return reader_.wrong(node, cause); }

    std::optional<Error> read_format(const toml::node& node) {
        const auto format = whole_number(node);
        if (!format || *format < 1 || *format > level_format) {
            return wrong(node, fmt::format("format must be a whole number, {} at most", level_format));
        }
        settings_.format = static_cast<int>(*format);
        return std::nullopt;
    }

    std::optional<Error> read_title(const toml::node& node) {
        const auto* name = node.as_string();
        if (name == nullptr) {
            return wrong(node, "name must be text in quotes");
        }
        settings_.name = read_name(name->get(), reader_.place(node.source()), reader_.diagnostics);
        return std::nullopt;
    }

    std::optional<Error> read_seconds(const toml::node& node) {
        const auto seconds = whole_number(node);
        if (!seconds || !is_time_limit(*seconds)) {
            return wrong(node, seconds_rule() + (node.is_string() ? ", without quotes" : ""));
        }
        settings_.time_limit = std::chrono::seconds{*seconds};
        return std::nullopt;
    }

    std::optional<Error> read_modes(const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || !list->is_homogeneous<std::string>()) {
            return wrong(node, R"(modes must be a list of one or more names, such as ["race"])");
        }
        std::vector<std::string_view> known;
        std::ranges::transform(mode_needs, std::back_inserter(known),
                               [](const ModeNeeds& needs) { return needs.mode; });
        for (const toml::node& item : *list) {
            const std::string_view written = item.value_or(""sv);
            const std::string mode = name_key(written);
            if (std::ranges::find(known, mode) == known.end()) {
                return wrong(item, fmt::format("unknown mode {}; the modes are: {}", excerpt(written),
                                               fmt::join(known, ", ")));
            }
            if (std::ranges::find(settings_.modes, mode) == settings_.modes.end()) {
                settings_.modes.push_back(mode);
            }
        }
        settings_.modes_place = reader_.place(node.source());
        return std::nullopt;
    }

    /// An unknown theme is only a warning: a later version may have it, and the level plays the same.
    std::optional<Error> read_theme(const toml::node& node) {
        const auto found = std::ranges::find(theme_names, name_key(node.value_or(""sv)));
        if (found != theme_names.end()) {
            settings_.theme = static_cast<Theme>(found - theme_names.begin());
        } else {
            reader_.diagnostics.warn(
                reader_.place(node.source()),
                fmt::format("the theme is ignored; it must be one of these, in quotes: {}",
                            fmt::join(theme_names, ", ")));
        }
        return std::nullopt;
    }

    std::optional<Error> read_medals(const toml::node& node) {
        const toml::array* list = node.as_array();
        Medals medals{};
        bool valid = list != nullptr && list->size() == medals.size();
        for (std::size_t medal = 0; valid && medal < medals.size(); ++medal) {
            const double seconds = number((*list)[medal]).value_or(0);
            valid = seconds >= 0.01 && seconds <= static_cast<double>(max_time_limit.count());
            medals[medal] = Ticks{valid ? std::lround(seconds * 100) : 0};
        }
        if (!valid || !std::ranges::is_sorted(medals)) {
            return wrong(node, "medals must be the seconds for gold, silver and bronze, quickest first, such "
                               "as [9.5, 12, 16]");
        }
        settings_.medals = medals;
        return std::nullopt;
    }

    std::optional<Error> read_lines(const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
            return wrong(node, "each line must start with [[line]], in double brackets");
        }
        for (const toml::node& item : *list) {
            if (auto error = read_polyline(*item.as_table())) {
                return error;
            }
        }
        return std::nullopt;
    }

    std::optional<Error> read_polyline(const toml::table& table) {
        reader_.warn_of_unknown_keys(table, line_keys);
        Ratio bounce = Line::default_bounce;
        if (const toml::node* node = table.get("bounce")) {
            const double value = number(*node).value_or(-1);
            if (std::isnan(value) || value < 0 || value > 1) {
                return wrong(*node, "bounce must be a number from 0 to 1");
            }
            bounce = {static_cast<std::int32_t>(std::lround(value * fixed_scale))};
        }
        const toml::node* node = table.get("points");
        const toml::array* points = node != nullptr ? node->as_array() : nullptr;
        if (points == nullptr || points->size() < 2) {
            return wrong(node != nullptr ? *node : table,
                         "a line needs two or more points, such as points = [[32, 32], [96, 64]]");
        }
        std::optional<Point> previous;
        for (const toml::node& item : *points) {
            const Result<Point> point = reader_.read_point(item);
            if (!point) {
                return point.error();
            }
            if (previous == *point) {
                return wrong(item, fmt::format("a line of zero length: [{}, {}] comes twice in a row",
                                               point->x, point->y));
            }
            if (previous) {
                settings_.lines.emplace_back(*previous, *point, bounce);
            }
            if (settings_.lines.size() > max_lines) {
                return wrong(item, fmt::format("too many line segments; the limit is {}", max_lines));
            }
            previous = *point;
        }
        return std::nullopt;
    }

    std::optional<Error> read_signs(const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
            return wrong(node, "each sign must start with [[sign]], in double brackets");
        }
        for (const toml::node& item : *list) {
            const toml::table& table = *item.as_table();
            reader_.warn_of_unknown_keys(table, sign_keys);
            if (!table.contains("at") || !table["text"].is_string()) {
                return wrong(item,
                             R"(a sign needs a place and words, such as at = [96, 32] and text = "Go")");
            }
            const Result<Point> at = reader_.read_point(*table.get("at"));
            if (!at) {
                return at.error();
            }
            settings_.signs.push_back({*at, sanitize_text(table["text"].value_or(""sv), max_sign_text + 2)});
            const std::string& text = settings_.signs.back().text;
            if (settings_.signs.size() > max_signs || sanitize_text(text, max_sign_text) != text) {
                return wrong(item,
                             fmt::format("the limit is {} signs of {} characters", max_signs, max_sign_text));
            }
        }
        return std::nullopt;
    }

    /// Returns true, with a warning, if the file has format 1. There these keys have always been ignored, and
    /// reading them would change the level's hash.
    bool lacks_format_2(const toml::node& node, std::string_view what) const {
        if (settings_.format < 2) {
            reader_.diagnostics.warn(
                reader_.place(node.source()),
                fmt::format("{} are ignored; put format = 2 at the top of the settings", what));
        }
        return settings_.format < 2;
    }

    std::optional<Error> read_objects(const toml::node& node) {
        if (lacks_format_2(node, "objects")) {
            return std::nullopt;
        }
        const toml::array* list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
            return wrong(node, "each object must start with [[object]], in double brackets");
        }
        Result<std::vector<Object>> objects = read_object_tables(*list, reader_);
        if (!objects) {
            return objects.error();
        }
        settings_.objects = std::move(*objects);
        return std::nullopt;
    }

    std::optional<Error> read_laps(const toml::node& node) {
        if (lacks_format_2(node, "laps")) {
            return std::nullopt;
        }
        const auto laps = whole_number(node);
        if (!laps || *laps < 1 || *laps > max_laps) {
            return wrong(node, fmt::format("laps must be a whole number from 1 to {}", max_laps));
        }
        settings_.laps = static_cast<int>(*laps);
        settings_.laps_place = reader_.place(node.source());
        return std::nullopt;
    }

    const TomlReader& reader_;
    LevelSettings& settings_;
};

/// Reads a number at the start of `text`, and leaves the rest there.
std::optional<std::int64_t> take_number(std::string_view& text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    text = trim(text.substr(static_cast<std::size_t>(end - text.data())));
    return error == std::errc{} ? std::optional{value} : std::nullopt;
}

} // namespace

std::optional<Error> read_classic_line(std::string_view line, Place place, LevelSettings& settings,
                                       Diagnostics& diagnostics) {
    std::string_view rest = trim(trim(line).substr(1));
    const auto seconds = take_number(rest);
    if (!seconds || !is_time_limit(*seconds) || !rest.starts_with('@')) {
        return diagnostics.error(place, "this line must read @seconds@Name@, and " + seconds_rule());
    }
    rest.remove_prefix(1);
    rest.remove_suffix(rest.ends_with('@') ? 1 : 0);
    settings.time_limit = std::chrono::seconds{*seconds};
    settings.name = read_name(rest, place, diagnostics);
    return std::nullopt;
}

std::optional<Error> read_toml(std::span<const std::string_view> lines, std::size_t first_line,
                               const Grid& grid, LevelSettings& settings, Diagnostics& diagnostics) {
    if (std::ranges::count(tidy_toml(lines), '.') > max_dots) {
        return diagnostics.error({first_line},
                                 fmt::format("the settings hold too many dots; the limit is {}", max_dots));
    }
    const TomlReader reader{first_line, grid, diagnostics, level_keys};
    return SettingsReader{reader, settings}.read(lines);
}

std::optional<Error> check_format(std::span<const std::string_view> lines, std::size_t first_line,
                                  const Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < lines.size() && !trim(lines[i]).starts_with('['); ++i) {
        const std::size_t equals = lines[i].find('=');
        if (equals == std::string_view::npos || name_key(trim(lines[i].substr(0, equals))) != "format") {
            continue;
        }
        std::string_view value = trim(lines[i].substr(equals + 1));
        if (const auto format = take_number(value); format && *format > level_format) {
            return diagnostics.error({first_line + i},
                                     fmt::format("the level has format {}, but this version of Marble Arena "
                                                 "reads up to format {}; update the game",
                                                 *format, level_format));
        }
    }
    return std::nullopt;
}

} // namespace marble::inline level
