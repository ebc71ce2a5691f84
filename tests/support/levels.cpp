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

Map map_from(const std::vector<std::string>& rows, std::vector<Line> lines, std::vector<Object> objects) {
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
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), tiles, std::move(lines),
            std::move(objects)};
}

const std::string& every_object_level() {
    static const std::string text = R"(############
#S_o______.#
#S_1__H__2.]
[__B____..o]
[_W__+__..=#
#S_%%_____=#
#__o___~~_=#
#####....###
---
format = 2
name = "Every object"
seconds = 30
laps = 2
object = [
  {kind = "disc", at = [272, 128], radius = 24, ground = "smooth"},
  {kind = "path", points = [[176, 240], [272, 240], [272, 200]], width = 24},
  {kind = "polygon", points = [[100, 190], [150, 200], [110, 224]], ground = "rough"},
  {kind = "spinner", at = [208, 112], radius = 40, arms = 3, seconds = 1.5, reverse = true},
  {kind = "slider", points = [[128, 40], [128, 80], [128, 150]], seconds = 0.6, pause = 0.2, phase = 30},
  {kind = "slider", points = [[290, 170], [290, 220], [346, 170]]},
  {kind = "hurdle", points = [[230, 180], [250, 150]]},
  {kind = "door", points = [[288, 32], [288, 96]], channel = 2},
  {kind = "switch", at = [240, 56], channel = 2, seconds = 0.5},
  {kind = "platform", points = [[272, 128], [336, 64]], width = 48, height = 40, seconds = 0.8, pause = 0.3},
  {kind = "trapdoor", at = [80, 208], width = 40, height = 32, seconds = 0.5, pause = 1.0},
  {kind = "ramp", points = [[176, 168], [310, 190]], width = 48, seconds = 0.3},
  {kind = "teleporter", points = [[88, 88], [200, 208]]},
  {kind = "fan", points = [[40, 140], [200, 140]], width = 40, pause = 1.0},
  {kind = "magnet", at = [304, 112], radius = 64, strength = -40},
  {kind = "slope", points = [[150, 48], [250, 48]], width = 32},
  {kind = "bowl", at = [176, 176], radius = 56},
  {kind = "gate", points = [[112, 32], [112, 224]]},
  {kind = "gate", points = [[160, 32], [160, 224]]},
  {kind = "gate", points = [[96, 224], [96, 32]]},
]
)";
    return text;
}

std::vector<std::string> room(int width, int height, char ground) {
    const auto inner = static_cast<std::size_t>(width - 2);
    std::vector<std::string> rows(static_cast<std::size_t>(height), '#' + std::string(inner, ground) + '#');
    rows.front() = rows.back() = std::string(inner + 2, '#');
    return rows;
}

} // namespace marble::test
