// Draws the part of the map that is in the target's view.
#pragma once

#include "client/view/floor_mesh.h"
#include "client/view/theme_art.h"
#include "common/rules/round.h"

#include <map>
#include <optional>
#include <vector>

namespace marble::client {

class MapView {
public:
    MapView();

    /// Chooses the look, and paints its textures unless they are the last ones. It comes before any drawing.
    ThemeArt& use(const ThemeStyle& style);
    /// Draws floor, ledges, walls and lines. `seconds` is any steady clock, for the things that move by
    /// themselves. The marks of the places where play begins have the opacity `start_marks`.
    void draw_ground(RenderTarget& target, const Map& map, const World& world, float seconds,
                     float start_marks = 1);
    /// Draws gems, power-ups and bumpers.
    void draw_pickups(RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                      float seconds);

private:
    void add_floor(const Map& map, const World& world, TilePos at, float seconds);
    void add_cut_floor(const Map& map, const World& world, TilePos at, float seconds);
    void add_ground(Tile ground, std::span<const Vec2> outline, TilePos at, float seconds);
    void add_brinks(const Map& map, const World& world, TilePos at);
    void add_brink(Vec2 from, Vec2 to);
    void add_wall_shadows(const Map& map, TilePos at);
    void add_wall(const Map& map, TilePos at);
    void add_pickup(Tile tile, Vec2 centre, float gem_radius, float seconds);
    void draw_lines(RenderTarget& target, const Map& map);

    std::optional<ThemeArt> art_;
    FloorMesh mesh_;
    std::map<Tile, SpriteBatch> grounds_;
    std::map<Tile, SpriteBatch> marks_;
    std::map<Tile, SpriteBatch> pickups_;
    SpriteBatch ledges_;
    SpriteBatch cracks_;
    SpriteBatch shading_;
    SpriteBatch wall_edges_;
    SpriteBatch strokes_;
    SpriteBatch glows_;
};

/// Visits every tile of the map that can be seen through `view`, and the ring around the map.
template <typename Visit>
void for_visible_tiles(const View& view, const Map& map, Visit visit) {
    const auto tile_at = [](float position) {
        return static_cast<int>(std::floor(position / to_screen(tile_size)));
    };
    const Vec2 low = view.centre - view.size / 2.F;
    const Vec2 high = low + view.size;
    for (int y = std::max(tile_at(low.y) - 1, -1); y <= std::min(tile_at(high.y) + 1, map.height()); ++y) {
        for (int x = std::max(tile_at(low.x) - 1, -1); x <= std::min(tile_at(high.x) + 1, map.width()); ++x) {
            visit(TilePos{x, y});
        }
    }
}

} // namespace marble::client
