// A level while it is being edited. It need not be playable, and it is a plain value.
#pragma once

#include "common/level/grid.h"
#include "common/level/level.h"

#include <memory>

namespace marble::client {

/// One of the tables below the map: a polyline, a sign, an object, or something that only its author knows.
struct LevelItem {
    enum class Kind : std::uint8_t { Polyline, Sign, Object, Other };

    static LevelItem of(Object object);
    /// Returns an object item as the level has it.
    Object object() const;

    Kind kind = Kind::Polyline;
    /// A sign has exactly one point.
    std::vector<Point> points{};
    Ratio bounce = Line::default_bounce;
    /// An object's kind and parameters. Its points are not in here.
    Object params{};
    /// The item's lines as the file had them, with their comments. It is null for a new item.
    std::shared_ptr<const std::vector<std::string>> source{};

    friend bool operator==(const LevelItem&, const LevelItem&) = default;
};

struct LevelDocument {
    bool contains(TilePos at) const {
        return at.x >= 0 && at.y >= 0 && at.x < grid.width && at.y < grid.height;
    }
    /// Returns the tile at `at`, or a drop if that is off the map.
    Tile tile(TilePos at) const { return contains(at) ? grid.tiles[index(at)] : Tile::Drop; }
    /// Sets a tile, unless `at` is off the map.
    void set(TilePos at, Tile tile);
    /// Returns the bottom right corner of the map, in px.
    Point far_corner() const { return {grid.width * whole_px(tile_size), grid.height * whole_px(tile_size)}; }
    /// Returns the point on the map that is nearest to `point`.
    Point clamped(Point point) const;
    std::vector<Line> lines() const;
    std::vector<Object> objects() const;

    Grid grid;
    std::vector<LevelItem> items{};
    /// With an empty name, the level goes by its file's name.
    std::string name{};
    std::chrono::seconds time_limit = default_time_limit;
    /// With no modes, the level is played in those that its tiles allow.
    std::vector<std::string> modes{};
    std::optional<Medals> medals{};
    int laps = 1;
    Theme theme = Theme::Space;

    friend bool operator==(const LevelDocument&, const LevelDocument&) = default;

private:
    std::size_t index(TilePos at) const {
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(grid.width) +
               static_cast<std::size_t>(at.x);
    }
};

/// Margins say by how many tiles each edge moves outwards.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Moves the map's edges. New tiles are drops. Lines, signs and objects move with the map, and are pulled
/// onto what is left of it. Nothing happens if it would have no tile left, or too many.
void resize(LevelDocument& document, Margins margins);

/// Flood-fills the tiles that are like the one at `from`, and joined to it by their sides.
void flood(LevelDocument& document, TilePos from, Tile tile);

/// Takes out the points of polylines that are repeated, and items that have too few points left.
void tidy(LevelDocument& document);

/// Returns why no level can be like the document, if a limit is exceeded or an object is faulty.
std::optional<std::string> find_violation(const LevelDocument& document);

/// A flip of the whole map about its middle.
struct Flip {
    TilePos of(TilePos at, const LevelDocument& document) const;
    Point of(Point point, const LevelDocument& document) const;
    /// Returns the flipped tile: arrows turn round, and teams may swap.
    Tile of(Tile tile) const;
    /// Returns the flipped item, in which a spinner turns the other way and a gate still faces forwards.
    LevelItem of(LevelItem item, const LevelDocument& document) const;

    bool across = false;
    bool down = false;
    bool swaps_teams = false;
};

} // namespace marble::client
