#include "common/bots/nav_data.h"

#include "common/rules/modes.h"

namespace marble::inline bots {

NavData::NavData(const Setup& setup)
    : nav_grid({setup.map(), setup.tuning}, setup.layout->start_places), gems(setup.map().find(Tile::Gem)),
      middles(setup.map().find(Tile::Middle)) {
    const Map& map = setup.map();
    if (setup.mode->has_finish) {
        flow_fields.emplace_back(nav_grid, map.find(Tile::Exit));
    } else if (setup.has_ball()) {
        flow_fields.emplace_back(nav_grid, map.find(Tile::BlueGoal));
        flow_fields.emplace_back(nav_grid, map.find(Tile::OrangeGoal));
    }
    for (const Tile kind : power_up_tiles) {
        std::ranges::copy(map.find(kind), std::back_inserter(power_ups));
    }
    // What cannot be rolled to is not worth wanting.
    for (std::vector<TilePos>* tiles : {&gems, &power_ups}) {
        std::erase_if(*tiles, [&](TilePos tile) { return !nav_grid.has({2 * tile.x + 1, 2 * tile.y + 1}); });
    }
}

} // namespace marble::inline bots
