// Draws the part of the map that is in the target's view.
#pragma once

#include "client/view/sprites.h"
#include "common/rules/round.h"

#include <map>
#include <vector>

namespace marble {

class MapView {
public:
    MapView();

    /// Floor, ledges, walls and lines. `seconds` is any steady clock, for the things that move by themselves.
    void draw_ground(sf::RenderTarget& target, const Map& map, const World& world, float seconds);
    /// Gems, power-ups and bumpers.
    void draw_objects(sf::RenderTarget& target, const Map& map, const Tuning& tuning, const World& world,
                      float seconds);

private:
    void add_floor(const Map& map, const World& world, TilePos at, float seconds);
    void add_ledge(const Map& map, const World& world, TilePos at);
    void add_wall(const Map& map, TilePos at);
    void add_object(Tile tile, sf::Vector2f centre, float gem_radius, float seconds);
    void draw_lines(sf::RenderTarget& target, const Map& map);

    /// One for each row of the tile table.
    std::vector<Sprites> tiles_;
    std::map<Tile, Sprites> objects_;
    Sprites ledges_;
    Sprites cracks_;
    Sprites shading_;
    Sprites walls_;
    Sprites strokes_;
    Sprites glows_;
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

} // namespace marble
