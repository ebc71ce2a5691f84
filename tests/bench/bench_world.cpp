#include "tests/bench/bench_world.h"

#include "common/level/object_types.h"
#include "tests/support/levels.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::test {
namespace {

constexpr int tiles_between_starts = 4;
constexpr int tiles_between_lines = 8;
constexpr int tile_px = whole_px(tile_size);

char& at(std::vector<std::string>& rows, TilePos tile) {
    return rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
}

std::vector<std::string> pillared_room(int side) {
    std::vector<std::string> rows = room(side, side, '_');
    Random random{1};
    for (std::string& row : rows) {
        for (char& tile : row) {
            if (random.between(1, 12) == 1) {
                tile = '#';
            }
        }
    }
    return rows;
}

} // namespace

Map BenchWorld::map(std::vector<Object> objects) const {
    std::vector<Line> walls;
    walls.reserve(lines.size());
    for (const auto& [from, to] : lines) {
        walls.emplace_back(from, to);
    }
    return map_from(rows, std::move(walls), std::move(objects));
}

std::string BenchWorld::level_text(const std::string& name) const {
    std::vector<std::string> tiles = rows;
    const int last = static_cast<int>(rows.size()) - 2;
    Random random{2};
    for (std::size_t gem = 0; gem < std::min(max_gems, rows.size() * rows.size() / 32); ++gem) {
        const int x = random.between(1, last);
        at(tiles, {x, random.between(1, last)}) = 'o';
    }
    for (const TilePos start : starts) {
        at(tiles, start) = 'S';
    }
    at(tiles, {2, 1}) = at(tiles, {last - 1, last}) = 'H';
    at(tiles, {last, 1}) = 'E';

    std::string text;
    for (const std::string& row : tiles) {
        text += row + '\n';
    }
    text += fmt::format("---\nname = \"{}\"\nseconds = 300\nmodes = [\"race\", \"gems\", \"hill\"]\n", name);
    for (const auto& [from, to] : lines) {
        text += fmt::format("[[line]]\npoints = [[{}, {}], [{}, {}]]\n", from.x, from.y, to.x, to.y);
    }
    return text;
}

BenchWorld small_world(std::size_t marbles) {
    const auto across = static_cast<int>(square_root(static_cast<std::int64_t>(marbles)));
    BenchWorld bench_world{pillared_room(across * tiles_between_starts + 2), {}, {}};
    for (int number = 0; number < across * across; ++number) {
        bench_world.starts.push_back(
            {2 + number % across * tiles_between_starts, 2 + number / across * tiles_between_starts});
        at(bench_world.rows, bench_world.starts.back()) = '_';
    }
    return bench_world;
}

BenchWorld large_world(std::size_t marbles, bool gates) {
    BenchWorld small = small_world(marbles);
    const int side = static_cast<int>(small.rows.size());
    const int margin = (max_map_side - side) / 2 / tiles_between_lines * tiles_between_lines;
    BenchWorld bench_world{pillared_room(max_map_side), {}, {}};
    for (int number = 0; number < side * side; ++number) {
        const TilePos tile{number % side, number / side};
        const bool gate = gates && tile.x % (side - 1) == 0 && tile.y % tiles_between_lines / 2 == 1;
        at(bench_world.rows, {margin + tile.x, margin + tile.y}) = gate ? '_' : at(small.rows, tile);
    }
    for (const TilePos start : small.starts) {
        bench_world.starts.push_back({margin + start.x, margin + start.y});
    }
    constexpr int across = max_map_side / tiles_between_lines;
    static_assert(std::size_t{across} * across == max_lines);
    Random random{3};
    for (int number = 0; number < across * across; ++number) {
        const Point middle{(number % across * tiles_between_lines + 4) * tile_px + tile_px / 2,
                           (number / across * tiles_between_lines + 4) * tile_px + tile_px / 2};
        const int x = random.between(-tile_px, tile_px);
        const int y = random.between(tile_px / 2, tile_px);
        bench_world.lines.push_back({{{middle.x - x, middle.y - y}, {middle.x + x, middle.y + y}}});
    }
    return bench_world;
}

std::vector<Object> scattered_objects(const BenchWorld& bench_world, std::size_t count) {
    const int far = static_cast<int>(bench_world.rows.size() - 5) * tile_px;
    Random random{5};
    std::vector<Object> objects;
    while (objects.size() < count) {
        const ObjectType& type = object_types()[objects.size() % object_types().size()];
        const Point at{random.between(2 * tile_px, far), random.between(2 * tile_px, far)};
        std::vector<Point> points{at, {at.x + 96, at.y + 32}, {at.x, at.y + 96}};
        points.resize(type.least_points);
        objects.push_back(make_object(type.kind, std::move(points)));
    }
    return objects;
}

std::vector<std::vector<Input>> random_thrusts(std::size_t marbles) {
    constexpr std::size_t ticks = 1000;
    Random random{4};
    std::vector<Input> inputs(marbles);
    std::vector<std::vector<Input>> thrusts;
    while (thrusts.size() < ticks) {
        for (Input& input : inputs) {
            if (thrusts.empty() || random.percent(4)) {
                const int x = random.between(-Input::full, Input::full);
                input = steering(x, random.between(-Input::full, Input::full));
            }
        }
        thrusts.push_back(inputs);
    }
    // Played in a loop, they would give each marble a drift of its own. So the same again, the other way.
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        std::ranges::transform(thrusts[tick], inputs.begin(),
                               [](Input input) { return steering(-input.x, -input.y); });
        thrusts.push_back(inputs);
    }
    return thrusts;
}

} // namespace marble::test
