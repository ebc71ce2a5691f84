#include "common/level/grid.h"

#include "common/sim/map.h"
#include "common/text/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

namespace marble::inline level {
namespace {

constexpr auto tiles_by_symbol = [] {
    std::array<std::optional<Tile>, 256> table{};
    for (const TileInfo& tile : tile_table) {
        for (const char character : tile.symbols) {
            table[static_cast<unsigned char>(character)] = tile.tile;
        }
    }
    return table;
}();

/// These are tiles, but titles are full of them, and they seldom lie in a map's top row.
constexpr std::string_view letters_like_text = "wgphb";
constexpr std::string_view others_like_text = "WGPHB12*+[]";

std::size_t count_unknown(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char character) {
        return !tile_for(character) || letters_like_text.find(character) != std::string_view::npos ||
               others_like_text.find(character) != std::string_view::npos;
    }));
}

/// Returns true for a line of only tiles: with some ground among them, or else with no word, and as many as
/// in the next row or with none after it.
bool is_row(std::string_view line, std::string_view next_line) {
    const bool has_ground =
        line.find_first_of("_~=<>^") != std::string_view::npos || line.find("##") != std::string_view::npos;
    const bool has_words = line.find_first_of(letters_like_text) != std::string_view::npos;
    return std::all_of(line.begin(), line.end(), tile_for) &&
           (has_ground || (!has_words && (line.size() == next_line.size() || next_line == "---")));
}

/// Letters and everyday punctuation only, and not all of them tiles.
bool is_word(std::string_view token) {
    constexpr std::string_view drawing_symbols = "#_~=<>^";
    return token.size() >= 2 && token.find_first_of(drawing_symbols) == std::string_view::npos &&
           count_unknown(token) > 0;
}

bool has_word(std::string_view line) {
    for (std::size_t start = 0; start < line.size();) {
        const std::size_t end = std::min(line.find_first_of(" \t.", start), line.size());
        if (is_word(line.substr(start, end - start))) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

std::string unknown_character(std::string_view rest) {
    const Character character = first_character(rest).value_or(Character{U'\ufffd', 1});
    std::string cause = fmt::format("'{}'", rest.substr(0, character.size));
    if (character.code == '\t') {
        cause = "a tab";
    } else if (character.code > '~') {
        cause += fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character.code));
    }
    cause += " is not a tile; the valid characters are";
    for (const TileInfo& tile : tile_table) {
        cause += fmt::format(" {} ({}),", tile.symbols.front(), tile.name);
    }
    return cause + " and a space (drop). Settings go below a line of ---";
}

} // namespace

std::optional<Tile> tile_for(char character) {
    return tiles_by_symbol[static_cast<unsigned char>(character)];
}

// A title made only of the letters S, E, C, O and V, such as "SOS", cannot be told from a row.
bool is_prose(std::string_view line, std::string_view next_line) {
    if (is_row(line, next_line)) {
        return false;
    }
    const std::size_t unknown = count_unknown(line);
    const std::size_t marks = line.size() - static_cast<std::size_t>(std::ranges::count(line, ' '));
    if (unknown == 0 || (line.size() == next_line.size() && 4 * unknown <= marks)) {
        return false;
    }
    return has_word(line) || 2 * unknown >= marks;
}

Result<Grid> read_grid(std::span<const std::string_view> rows, std::size_t first_line,
                       Diagnostics& diagnostics) {
    constexpr std::size_t max_side = max_map_side;
    const auto too_large = [&](Place place, std::size_t size, std::string_view way) {
        return diagnostics.error(place, fmt::format("the map is {0} tiles {1}; the limit is {2} x {2} tiles",
                                                    size, way, max_side));
    };
    if (rows.size() > max_side) {
        return too_large({first_line + max_side}, rows.size(), "high");
    }
    std::size_t width = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = trim_end(rows[y]);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (!tile_for(row[x])) {
                return diagnostics.error({first_line + y, x + 1}, unknown_character(row.substr(x)));
            }
        }
        if (row.size() > max_side) {
            return too_large({first_line + y}, row.size(), "wide");
        }
        width = std::max(width, row.size());
    }

    Grid grid{static_cast<int>(width), static_cast<int>(rows.size()), {}};
    for (const std::string_view row : rows) {
        const std::string_view drawn = trim_end(row);
        for (std::size_t x = 0; x < width; ++x) {
            grid.tiles.push_back(x < drawn.size() ? tile_for(drawn[x]).value_or(Tile::Drop) : Tile::Drop);
        }
    }

    // A row that spaces fill out to the full width is not short: they are drops.
    const auto is_short = [&](std::string_view row) { return row.size() < width; };
    if (const auto first = std::ranges::find_if(rows, is_short); first != rows.end()) {
        diagnostics.warn({first_line + static_cast<std::size_t>(first - rows.begin())},
                         fmt::format("rows differ in length; {} of them, starting with this one, were padded "
                                     "with drops to {} tiles",
                                     std::count_if(first, rows.end(), is_short), width));
    }
    return grid;
}

} // namespace marble::inline level
