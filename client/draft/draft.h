// A level while it is being edited. It need not be playable, and it is a plain value.
#pragma once

#include "common/level/grid.h"
#include "common/level/level.h"

#include <memory>

namespace marble {

/// One of the tables below the map: a polyline, a sign, or something that only its author knows.
struct Piece {
    enum class Kind : std::uint8_t { Polyline, Sign, Other };

    Kind kind = Kind::Polyline;
    /// A sign has one.
    std::vector<Point> points{};
    Ratio bounce = Line::default_bounce;
    /// As the file had it, with its comments. Null for a new one.
    std::shared_ptr<const std::vector<std::string>> source{};

    friend bool operator==(const Piece&, const Piece&) = default;
};

struct Draft {
    bool contains(TilePos at) const {
        return at.x >= 0 && at.y >= 0 && at.x < grid.width && at.y < grid.height;
    }
    /// All off the map is a drop.
    Tile tile(TilePos at) const { return contains(at) ? grid.tiles[index(at)] : Tile::Drop; }
    /// Nothing happens off the map.
    void set(TilePos at, Tile tile);
    /// In px.
    Point far_corner() const { return {grid.width * whole_px(tile_size), grid.height * whole_px(tile_size)}; }
    /// The nearest on the map.
    Point clamped(Point point) const;
    std::vector<Line> lines() const;

    Grid grid;
    std::vector<Piece> pieces{};
    /// Empty to go by the file's.
    std::string name{};
    std::chrono::seconds time_limit = default_time_limit;
    /// Empty for those that the tiles allow.
    std::vector<std::string> modes{};
    std::optional<Medals> medals{};

    friend bool operator==(const Draft&, const Draft&) = default;

private:
    std::size_t index(TilePos at) const {
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(grid.width) +
               static_cast<std::size_t>(at.x);
    }
};

/// By how many tiles each edge moves outwards.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// New tiles are drops. Lines and signs move with the map, and are pulled onto what is left of it. Nothing
/// happens if it would have no tile left, or too many.
void resize(Draft& draft, Margins margins);

/// All tiles that are like the one at `from`, and joined to it by their sides.
void flood(Draft& draft, TilePos from, Tile tile);

/// Takes out points that are repeated, and polylines that have no length.
void tidy(Draft& draft);

/// Why a level cannot have all this, if it cannot.
std::optional<std::string> exceeded_limit(const Draft& draft);

/// A flip of the whole map about its middle.
struct Flip {
    TilePos of(TilePos at, const Draft& draft) const;
    Point of(Point point, const Draft& draft) const;
    /// Arrows turn round.
    Tile of(Tile tile) const;

    bool across = false;
    bool down = false;
    bool swaps_teams = false;
};

} // namespace marble
