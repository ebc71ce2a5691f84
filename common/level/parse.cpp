#include "common/level/parse.h"

#include "common/level/diagnostics.h"
#include "common/level/grid.h"
#include "common/level/start_places.h"
#include "common/sim/object_set.h"
#include "common/text/encoding.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace marble::inline level {
namespace {

using Lines = std::span<const std::string_view>;

bool is_blank(std::string_view line) {
    return trim(line).empty();
}

bool is_separator(std::string_view line) {
    return trim(line).size() >= 3 && trim(line).find_first_not_of('-') == std::string_view::npos;
}

bool is_classic_line(std::string_view line) {
    // One '@' at the start of a row is more likely a mistyped tile.
    return trim(line).starts_with('@') && std::ranges::count(line, '@') >= 2;
}

/// Returns true for a row of `=` or the like that is as long as the title above it, and not as long as the
/// map below it.
bool underlines(std::string_view line, std::string_view title, std::string_view next_line) {
    return !line.empty() && line.find_first_not_of(line.front()) == std::string_view::npos &&
           std::string_view{"=~_"}.find(line.front()) != std::string_view::npos &&
           line.size() != next_line.size() &&
           (line.size() == title.size() || (next_line.empty() && !title.empty()));
}

/// Where the parts of a file are, as indexes into its lines.
struct Sections {
    std::size_t grid_begin = 0;
    std::size_t grid_end = 0;
    std::optional<std::size_t> classic;
    std::size_t toml_begin = 0;
};

std::size_t skip_to_grid(Lines lines, Diagnostics& diagnostics) {
    std::size_t at = 0;
    for (; at < lines.size(); ++at) {
        if (is_blank(lines[at])) {
            continue;
        }
        const std::string_view line = trim_end(lines[at]);
        const std::string_view next = at + 1 < lines.size() ? trim_end(lines[at + 1]) : "";
        if (!is_prose(line, next) && !underlines(line, at > 0 ? trim_end(lines[at - 1]) : "", next)) {
            break;
        }
        diagnostics.warn({at + 1}, fmt::format("this line is not part of the map and was skipped: {}",
                                               excerpt(lines[at])));
    }
    // If all of it looks like prose, reading it as a map tells the author which character is wrong.
    const auto first_text = std::find_if_not(lines.begin(), lines.end(), is_blank);
    return at < lines.size() ? at : static_cast<std::size_t>(first_text - lines.begin());
}

Result<Sections> find_sections(Lines lines, Diagnostics& diagnostics) {
    Sections sections;
    std::size_t at = sections.grid_begin = sections.grid_end = skip_to_grid(lines, diagnostics);
    for (; at < lines.size() && !is_separator(lines[at]); ++at) {
        if (is_blank(lines[at])) {
            continue;
        }
        if (sections.classic) {
            return diagnostics.error({at + 1}, "the @seconds@Name@ line must be the last one");
        }
        if (is_classic_line(lines[at])) {
            sections.classic = at;
        } else {
            sections.grid_end = at + 1;
        }
    }
    if (sections.grid_end == sections.grid_begin) {
        return diagnostics.error({}, "there is no map; a level starts with rows of tiles, such as #S__E#");
    }
    sections.toml_begin = std::min(at + 1, lines.size());
    return sections;
}

std::size_t count(const Grid& grid, Tile tile) {
    return static_cast<std::size_t>(std::ranges::count(grid.tiles, tile));
}

/// Returns the modes that the file asks for, checked against the tiles; or else those that the tiles allow.
Result<std::vector<std::string>> choose_modes(const LevelSettings& settings, const Map& map,
                                              Diagnostics& diagnostics) {
    std::vector<std::string> possible;
    std::string lacks;
    for (const ModeNeeds& needs : mode_needs) {
        const std::string_view mode = needs.mode;
        const std::optional<Tile> lacking = missing_tile(map, needs);
        if (!lacking) {
            possible.emplace_back(mode);
            continue;
        }
        const std::string_view name = info(*lacking).name;
        if (std::ranges::find(settings.modes, mode) != settings.modes.end()) {
            return diagnostics.error(
                settings.modes_place,
                fmt::format("the map has no {} ({}), which the mode {} needs", name, symbol(*lacking), mode));
        }
        lacks += fmt::format("{} no {} ({}) for {}", lacks.empty() ? "" : ",", name, symbol(*lacking), mode);
    }
    if (possible.empty()) {
        diagnostics.warn({}, "no mode can be played: the map has" + lacks);
    }
    return settings.modes.empty() ? possible : settings.modes;
}

Result<ParsedLevel> assemble(const Grid& grid, LevelSettings settings, std::size_t first_row_line,
                             std::string_view file_name, Diagnostics& diagnostics) {
    const auto first_start =
        std::find_first_of(grid.tiles.begin(), grid.tiles.end(), start_tiles.begin(), start_tiles.end());
    if (first_start == grid.tiles.end()) {
        return diagnostics.error({first_row_line}, "the map has no start; put an S on it");
    }
    Map map{grid.width, grid.height, grid.tiles, std::move(settings.lines), std::move(settings.objects)};
    auto modes = choose_modes(settings, map, diagnostics);
    if (!modes) {
        return modes.error();
    }
    if (settings.laps > 1 && map.objects().gates().size() < least_gates_for_laps) {
        return diagnostics.error(settings.laps_place,
                                 fmt::format("laps need {} gates or more, and the level has {}",
                                             least_gates_for_laps, map.objects().gates().size()));
    }
    if (start_places(map, Tuning{}, 1).empty()) {
        const TilePos start = map.find(*first_start).front();
        return diagnostics.error(
            {first_row_line + static_cast<std::size_t>(start.y), static_cast<std::size_t>(start.x) + 1},
            "lines leave no room for a marble on the start");
    }
    if (settings.name.empty()) {
        settings.name = sanitize_text(std::filesystem::path{file_name}.stem().string(), max_level_name);
    }
    Level level{std::move(settings.name),  settings.time_limit, std::move(*modes), std::move(map),
                std::move(settings.signs), settings.medals,     settings.laps,     settings.theme};
    return ParsedLevel{std::make_shared<const Level>(std::move(level)), diagnostics.warnings()};
}

} // namespace

Result<ParsedLevel> parse_level(std::string_view bytes, std::string_view file_name) {
    Diagnostics diagnostics{file_name};
    auto parts = read_level_parts(bytes, diagnostics);
    return parts ? assemble(parts->grid, std::move(parts->settings), parts->first_row_line, file_name,
                            diagnostics)
                 : parts.error();
}

bool resembles_level(std::string_view bytes) {
    const auto text = to_utf8(bytes.substr(0, max_level_bytes));
    const std::vector<std::string_view> lines = split_lines(text ? std::string_view{*text} : "");
    int rows = 0;
    int prose = 0;
    for (std::size_t at = 0; at < lines.size() && (rows == 0 || !is_separator(lines[at])); ++at) {
        const std::string_view line = trim_end(lines[at]);
        const std::string_view next = at + 1 < lines.size() ? trim_end(lines[at + 1]) : "";
        const bool is_rule = trim(line).find_first_not_of("-=~*") == std::string_view::npos;
        if (!is_rule) {
            ++(is_prose(line, next) && !is_classic_line(line) ? prose : rows);
        }
    }
    return rows > 0 && rows >= prose;
}

std::optional<std::string> exceeded_tile_limit(const Grid& grid) {
    if (const std::size_t gems = count(grid, Tile::Gem); gems > max_gems) {
        return fmt::format("the map has {} gems; the limit is {}", gems, max_gems);
    }
    const auto changes = [](Tile tile) { return info(tile).becomes.has_value(); };
    if (const auto changing = std::ranges::count_if(grid.tiles, changes);
        std::cmp_greater(changing, max_changing_tiles)) {
        return fmt::format(
            "the map has {} tiles that change in play (gems, power-ups and crumbling floor); the limit is {}",
            changing, max_changing_tiles);
    }
    return std::nullopt;
}

Result<LevelParts> read_level_parts(std::string_view bytes, Diagnostics& diagnostics) {
    if (bytes.size() > max_level_bytes) {
        return diagnostics.error({}, "the file is too large; the limit is 1 MiB");
    }
    const auto text = to_utf8(bytes);
    if (!text) {
        return diagnostics.error({}, text.error().message);
    }
    const std::vector<std::string_view> all_lines = split_lines(*text);
    const Lines lines{all_lines};
    const auto sections = find_sections(lines, diagnostics);
    if (!sections) {
        return sections.error();
    }
    const auto [grid_begin, grid_end, classic, toml_begin] = *sections;
    if (auto error = check_format(lines.subspan(toml_begin), toml_begin + 1, diagnostics)) {
        return *error;
    }
    const auto grid =
        read_grid(lines.subspan(grid_begin, grid_end - grid_begin), grid_begin + 1, diagnostics);
    if (!grid) {
        return grid.error();
    }
    LevelSettings settings;
    if (classic) {
        if (auto error = read_classic_line(lines[*classic], {*classic + 1}, settings, diagnostics)) {
            return *error;
        }
    }
    if (auto error = read_toml(lines.subspan(toml_begin), toml_begin + 1, *grid, settings, diagnostics)) {
        return *error;
    }
    if (const auto excess = exceeded_tile_limit(*grid)) {
        return diagnostics.error({}, *excess);
    }
    const Lines above = lines.first(grid_begin);
    const Lines below = lines.subspan(toml_begin);
    return LevelParts{{above.begin(), above.end()},
                      *grid,
                      {below.begin(), below.end()},
                      std::move(settings),
                      grid_begin + 1};
}

} // namespace marble::inline level
