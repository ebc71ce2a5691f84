#include "tests/support/levels.h"

#include "common/level/parse.h"

#include <algorithm>
#include <stdexcept>

namespace marble::test {

std::shared_ptr<const Level> level_from(std::string_view text) {
    const auto parsed = parse_level(text, "test.txt");
    if (!parsed) {
        throw std::invalid_argument{parsed.error().message};
    }
    return parsed->level;
}

Map map_from(const std::vector<std::string>& rows, std::vector<Line> lines) {
    std::vector<Tile> tiles;
    for (const std::string& row : rows) {
        for (const char character : row) {
            const auto tile = std::find_if(tile_table.begin(), tile_table.end(), [&](const TileInfo& kind) {
                return symbol(kind.tile) == character;
            });
            if (tile == tile_table.end() || row.size() != rows.front().size()) {
                throw std::invalid_argument{"a bad row: " + row};
            }
            tiles.push_back(tile->tile);
        }
    }
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), tiles, std::move(lines)};
}

std::vector<std::string> room(int width, int height, char ground) {
    const auto inner = static_cast<std::size_t>(width - 2);
    std::vector<std::string> rows(static_cast<std::size_t>(height), '#' + std::string(inner, ground) + '#');
    rows.front() = rows.back() = std::string(inner + 2, '#');
    return rows;
}

} // namespace marble::test
