#include "common/sim/map.h"

#include "common/sim/floor_shapes.h"
#include "common/sim/object_set.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace marble::inline sim {
namespace {

/// Where the neighbour for each bit of a wall mask lies, lowest bit first.
constexpr std::array<TilePos, 8> neighbour_offsets{
    {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}}};

/// Visits, row by row, at least every tile from which a marble could touch `line`.
template <typename Visit>
void for_tiles_near(const Line& line, Visit visit) {
    constexpr Fixed reach = max_marble_radius + 1_px;
    const Vec top = line.from().y <= line.to().y ? line.from() : line.to();
    const Vec bottom = line.from().y <= line.to().y ? line.to() : line.from();
    const Vec span = bottom - top;

    for (int row = tile_index(top.y - reach); row <= tile_index(bottom.y + reach); ++row) {
        const auto x_at = [&](Fixed y) {
            return top.x + scaled(span.x, (std::clamp(y, top.y, bottom.y) - top.y).units, span.y.units);
        };
        const bool level = span.y == Fixed{};
        const Fixed enters = level ? top.x : x_at(tile_size * row - reach);
        const Fixed leaves = level ? bottom.x : x_at(tile_size * (row + 1) + reach);
        const int last = tile_index(std::max(enters, leaves) + reach);
        for (int column = tile_index(std::min(enters, leaves) - reach); column <= last; ++column) {
            visit(TilePos{column, row});
        }
    }
}

} // namespace

Line::Line(Point from, Point to, Ratio bounce)
    : Segment(from, to), bounce_(bounce), normal_{from.y - to.y, to.x - from.x} {
    assert(from != to);
}

Map::Map(int width, int height, std::span<const Tile> tiles, std::vector<Line> lines,
         std::vector<Object> objects)
    : width_(width), height_(height), cells_(index({width, height}) + 1), lines_(std::move(lines)),
      has_objects_(!objects.empty()),
      objects_(std::make_shared<ObjectSet>(width, height, std::move(objects))) {
    assert(width <= max_map_side && height <= max_map_side && lines_.size() <= max_lines);
    assert(std::cmp_equal(tiles.size(), width * height));
    auto tile = tiles.begin();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            place({x, y}, *tile++);
        }
    }
    assert(changing_tiles_ <= max_changing_tiles);
    list_lines();
    if (has_objects_) {
        mark_layers();
    }
    if (const std::vector<TilePos> middles = find(Tile::Middle); !middles.empty()) {
        only_middle_ = middles.size() == 1 ? std::optional{centre(middles.front())} : std::nullopt;
        measure_remoteness();
    }
}

int Map::remoteness(Vec point) const {
    const Cell& under = cell(tile_under(point));
    return only_middle_ && under.has(ObjectLayer::Shapes) ? length(point - *only_middle_) / (tile_size / 5)
                                                          : under.remoteness;
}

Tile Map::painted(const Cell& cell, Vec point) const {
    return cell.is_evenly_painted ? paint_tiles[cell.paint] : paint_at(*objects_, point).value_or(cell.tile);
}

void Map::mark_layers() {
    for (int y = -1; y <= height_; ++y) {
        for (int x = -1; x <= width_; ++x) {
            Cell& cell = cells_[index({x, y})];
            cell.layers = objects_->layers_at({x, y});
            if (x < 0 || y < 0 || x == width_ || y == height_) {
                cell.layers &=
                    static_cast<std::uint8_t>(~(bit_of(ObjectLayer::Shapes) | bit_of(ObjectLayer::Decks)));
            } else if (const TilePaint paint = paint_of_tile(*objects_, {x, y});
                       !takes_paint(cell.tile) || paint.cover == TilePaint::Cover::None) {
                cell.layers &= static_cast<std::uint8_t>(~bit_of(ObjectLayer::Shapes));
            } else if (paint.cover == TilePaint::Cover::Whole) {
                cell.is_evenly_painted = true;
                cell.paint = static_cast<std::size_t>(std::ranges::find(paint_tiles, paint.ground) -
                                                      paint_tiles.begin()) &
                             3U;
            }
        }
    }
}

std::vector<TilePos> Map::find(Tile kind) const {
    std::vector<TilePos> found;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (tile({x, y}) == kind) {
                found.push_back({x, y});
            }
        }
    }
    return found;
}

void Map::place(TilePos at, Tile tile) {
    const bool solid = info(tile).ground == Ground::Solid;
    const bool prize = info(tile).prize != Prize::None;
    Cell& cell = cells_[index(at)];
    cell.tile = tile;
    if (info(tile).becomes) {
        cell.changes = true;
        cell.stage_index = static_cast<std::uint16_t>(changing_tiles_++);
    }
    for (std::size_t bit = 0; solid && bit < neighbour_offsets.size(); ++bit) {
        Cell& observer = cells_[index({at.x - neighbour_offsets[bit].x, at.y - neighbour_offsets[bit].y})];
        observer.walls = static_cast<std::uint8_t>(observer.walls | (1U << bit));
    }
    for (int bit = 0; (solid || prize || tile == Tile::Bumper) && bit < 9; ++bit) {
        Cell& observer = cells_[index({at.x + 1 - bit % 3, at.y + 1 - bit / 3})];
        observer.clutter = static_cast<std::uint16_t>(observer.clutter | (1U << bit));
        observer.near_prize = observer.near_prize || prize;
        observer.near_bumper = observer.near_bumper || tile == Tile::Bumper;
    }
}

/// Computes a chamfer distance transform: a step counts 5, a diagonal one 7 and a knight's move 11. One sweep
/// from the top left and one from the bottom right carry the distance to every tile.
void Map::measure_remoteness() {
    struct Step {
        int x;
        int y;
        int length;
    };
    constexpr std::array<Step, 8> steps{
        {{1, 0, 5}, {0, 1, 5}, {1, 1, 7}, {-1, 1, 7}, {2, 1, 11}, {-2, 1, 11}, {1, 2, 11}, {-1, 2, 11}}};
    constexpr std::uint16_t beyond_all = 8 * max_map_side;
    for (Cell& cell : cells_) {
        cell.remoteness = cell.tile == Tile::Middle ? 0 : beyond_all;
    }
    for (const int way : {1, -1}) {
        for (int count = 0; count < width_ * height_; ++count) {
            const int number = way > 0 ? count : width_ * height_ - 1 - count;
            const TilePos at{number % width_, number / width_};
            Cell& cell = cells_[index(at)];
            for (const Step step : steps) {
                const TilePos from{at.x - way * step.x, at.y - way * step.y};
                const int through =
                    has_cell(from) ? cells_[index(from)].remoteness + step.length : beyond_all;
                cell.remoteness = static_cast<std::uint16_t>(std::min<int>(cell.remoteness, through));
            }
            if (way < 0 && bears_marbles(surface(centre(at)))) {
                greatest_remoteness_ = std::max<int>(greatest_remoteness_, cell.remoteness);
            }
        }
    }
}

void Map::list_lines() {
    // Count, then fill, so that all the lists share one array.
    for (const Line& line : lines_) {
        for_tiles_near(line, [&](TilePos at) { ++cells_[index(at)].line_count; });
    }
    std::uint32_t total = 0;
    for (Cell& cell : cells_) {
        cell.first_line = total;
        total += std::exchange(cell.line_count, std::uint16_t{0});
    }
    line_lists_.resize(total);
    for (std::size_t number = 0; number < lines_.size(); ++number) {
        for_tiles_near(lines_[number], [&](TilePos at) {
            Cell& cell = cells_[index(at)];
            line_lists_[cell.first_line + cell.line_count++] = static_cast<std::uint16_t>(number);
            for (const TilePos offset : neighbour_offsets) {
                if (const TilePos neighbour{at.x + offset.x, at.y + offset.y};
                    cell.line_count == 1 && has_cell(neighbour)) {
                    cells_[index(neighbour)].near_line = true;
                }
            }
            cell.near_line = true;
        });
    }
}

} // namespace marble::inline sim
