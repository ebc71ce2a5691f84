// The fixed part of a level as the physics sees it: tiles, their wall masks, line walls and objects.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/object.h"
#include "common/sim/segment.h"
#include "common/sim/tile.h"
#include "common/sim/tile_pos.h"
#include "common/sim/tuning.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace marble::inline sim {

inline constexpr int max_map_side = 512;
inline constexpr std::size_t max_lines = 4096;
inline constexpr std::size_t max_gems = 1024;
inline constexpr std::size_t max_changing_tiles = 4096;

/// The bits of a wall mask. The tile below a wall has `north` set.
namespace wall_to {
inline constexpr unsigned north = 0x01, north_west = 0x02, west = 0x04, south_west = 0x08;
inline constexpr unsigned south = 0x10, south_east = 0x20, east = 0x40, north_east = 0x80;
} // namespace wall_to

/// A thin, two-sided wall with round ends. `bounce` is its restitution; with none it is a rail.
class Line : public Segment {
public:
    static constexpr Ratio default_bounce = 0.5_ratio;

    /// The two ends must differ.
    Line(Point from, Point to, Ratio bounce = default_bounce);

    Ratio bounce() const { return bounce_; }
    /// Returns the normal on the side on which `across` is positive.
    Direction normal() const { return normal_; }

private:
    Ratio bounce_;
    Direction normal_;
};

/// Returns a line's colour: orange for a rail, pink for one that bounces more than walls do, and otherwise
/// like a wall.
constexpr std::uint32_t line_rgb(Ratio bounce) {
    if (bounce == Ratio{}) {
        return 0xffa23e;
    }
    return bounce > Line::default_bounce ? 0xff5fa8 : info(Tile::Wall).rgb;
}

/// A tile with all that was worked out about it at load.
struct Cell {
    Tile tile = Tile::Drop;
    /// The wall mask says which of the eight neighbours are walls.
    std::uint8_t walls = 0;
    /// This tile or a neighbour has a sensor, a bumper, or lines to test.
    bool near_prize : 1 = false;
    bool near_bumper : 1 = false;
    bool near_line : 1 = false;
    /// The tile can turn into another in play.
    bool changes : 1 = false;
    /// Floor shapes give the whole tile one ground, which is then `paint_tiles[paint]`.
    bool is_evenly_painted : 1 = false;
    std::uint8_t paint : 2 = 0;
    /// There is a bit for each `ObjectLayer` that has an object at or near this tile.
    std::uint8_t layers = 0;
    /// The distance from the nearest middle tile, in fifths of a tile. It is zero on a map that has none.
    std::uint16_t remoteness = 0;
    /// A tile that changes in play has this index in `World::tile_stages`.
    std::uint16_t stage_index = 0;
    /// Which of the nine tiles around here, this one included, are walls or have a bumper or a sensor. The
    /// bits go row by row.
    std::uint16_t clutter = 0;
    std::uint16_t line_count = 0;
    std::uint32_t first_line = 0;

    bool has(ObjectLayer layer) const { return (layers & bit_of(layer)) != 0; }
};

class ObjectSet;

class Map {
public:
    /// `tiles` runs row by row. The limits above must hold, and lines must lie on the map. So must
    /// objects, with their parameters in range.
    Map(int width, int height, std::span<const Tile> tiles, std::vector<Line> lines,
        std::vector<Object> objects = {});

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<Line>& lines() const { return lines_; }
    std::size_t changing_tiles() const { return changing_tiles_; }
    bool has_objects() const { return has_objects_; }
    const ObjectSet& objects() const { return *objects_; }
    /// Returns an owner of the objects. Each map that is built has a set of its own, which its copies share.
    const std::shared_ptr<const ObjectSet>& shared_objects() const { return objects_; }

    /// Returns the remoteness of the floor that is furthest from a middle tile.
    int greatest_remoteness() const { return greatest_remoteness_; }

    /// Returns true on the map and its border of one tile, by which walls also stop a marble that has just
    /// left the map.
    bool has_cell(TilePos at) const {
        return static_cast<unsigned>(at.x + 1) <= static_cast<unsigned>(width_ + 1) &&
               static_cast<unsigned>(at.y + 1) <= static_cast<unsigned>(height_ + 1);
    }
    /// Returns the cell at any position: everything off the map is a drop.
    const Cell& cell(TilePos at) const { return has_cell(at) ? cells_[index(at)] : nowhere; }
    Tile tile(TilePos at) const { return cell(at).tile; }
    /// Returns the tile whose ground lies at `point` as the level draws it, with its floor shapes.
    Tile surface(Vec point) const {
        const Cell& under = cell(tile_under(point));
        return under.has(ObjectLayer::Shapes) ? painted(under, point) : under.tile;
    }
    /// Returns the `Cell::remoteness` of a point. Floor shapes around a single middle tile have the true
    /// distance, so that they crumble in circles.
    int remoteness(Vec point) const;

    /// Returns every tile of one kind, row by row.
    std::vector<TilePos> find(Tile kind) const;

    /// Returns the indexes into `lines()` of all lines that a marble with its centre in this cell could
    /// touch.
    std::span<const std::uint16_t> lines_near(const Cell& cell) const {
        return std::span{line_lists_}.subspan(cell.first_line, cell.line_count);
    }

private:
    static constexpr Cell nowhere{};

    std::size_t index(TilePos at) const {
        return static_cast<std::size_t>(at.y + 1) * static_cast<std::size_t>(width_ + 2) +
               static_cast<std::size_t>(at.x + 1);
    }

    void place(TilePos at, Tile tile);
    void list_lines();
    void mark_layers();
    Tile painted(const Cell& cell, Vec point) const;
    void measure_remoteness();

    int width_;
    int height_;
    std::vector<Cell> cells_;
    std::vector<Line> lines_;
    std::vector<std::uint16_t> line_lists_;
    std::size_t changing_tiles_ = 0;
    int greatest_remoteness_ = 0;
    std::optional<Vec> only_middle_;
    bool has_objects_;
    std::shared_ptr<const ObjectSet> objects_;
};

/// Visits the centre of each bumper that a marble on `tile` could touch.
template <typename Visit>
void for_bumpers_near(const Map& map, TilePos tile, Visit visit) {
    if (!map.cell(tile).near_bumper) {
        return;
    }
    for (int y = tile.y - 1; y <= tile.y + 1; ++y) {
        for (int x = tile.x - 1; x <= tile.x + 1; ++x) {
            if (map.tile({x, y}) == Tile::Bumper) {
                visit(centre({x, y}));
            }
        }
    }
}

} // namespace marble::inline sim
