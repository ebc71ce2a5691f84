// Draws the part of the map that is in the target's view.
#pragma once

#include "client/view/sprite_batch.h"
#include "common/rules/round.h"

#include <map>
#include <vector>

namespace marble::client {

class MapView {
public:
    MapView();

    /// Draws floor, ledges, walls and lines. `seconds` is any steady clock, for the things that move by
    /// themselves.
    void draw_ground(sf::RenderTarget& target, const Map& map, const World& world, float seconds);
    /// Draws gems, power-ups and bumpers.
    void draw_objects(sf::RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                      float seconds);

private:
    void add_floor(const Map& map, const World& world, TilePos at, float seconds);
    void add_ledge(const Map& map, const World& world, TilePos at);
    void add_wall(const Map& map, TilePos at);
    void add_object(Tile tile, sf::Vector2f centre, float gem_radius, float seconds);
    void draw_lines(sf::RenderTarget& target, const Map& map);

    /// There is one batch for each row of the tile table.
    std::vector<SpriteBatch> tiles_;
    std::map<Tile, SpriteBatch> objects_;
    SpriteBatch ledges_;
    SpriteBatch cracks_;
    SpriteBatch shading_;
    SpriteBatch walls_;
    SpriteBatch strokes_;
    SpriteBatch glows_;
};

/// Visits every tile of the map that can be seen through `view`, and the ring around the map.
template <typename Visit>
void for_visible_tiles(const sf::View& view, const Map& map, Visit visit) {
    const auto tile_at = [](float position) {
        return static_cast<int>(std::floor(position / to_screen(tile_size)));
    };
    const sf::Vector2f low = view.getCenter() - view.getSize() / 2.F;
    const sf::Vector2f high = low + view.getSize();
    for (int y = std::max(tile_at(low.y) - 1, -1); y <= std::min(tile_at(high.y) + 1, map.height()); ++y) {
        for (int x = std::max(tile_at(low.x) - 1, -1); x <= std::min(tile_at(high.x) + 1, map.width()); ++x) {
            visit(TilePos{x, y});
        }
    }
}

} // namespace marble::client
