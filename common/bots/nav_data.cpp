#include "common/bots/nav_data.h"

#include "common/rules/modes.h"

namespace marble::inline bots {

namespace {

void add_race_fields(const Map& map, NavData& data) {
    std::vector<std::vector<NavGrid::Node>> legs;
    for (const Segment& gate : map.objects().gates()) {
        legs.push_back(nodes_along(gate, -gate_approach));
    }
    if (legs.empty()) {
        legs.push_back(nodes_on(map.find(Tile::Exit)));
    }
    for (const std::vector<NavGrid::Node>& goals : legs) {
        data.flow_fields.emplace_back(data.nav_grid, goals);
        if (map.has_objects()) {
            data.careful_fields.emplace_back(data.nav_grid, goals, Nerve::Careful);
        }
    }
    std::map<int, std::vector<NavGrid::Node>> switches;
    for (const ObjectPart& pad : map.objects().parts(ObjectLayer::Pads)) {
        if (pad.kind() == ObjectKind::Switch) {
            switches[pad.object->channel].push_back(NavGrid::nearest_node(pad.axis.from()));
        }
    }
    for (const auto& [channel, goals] : switches) {
        data.switch_fields.try_emplace(channel, data.nav_grid, goals);
    }
}

} // namespace

// Only flow fields take links. The searches of the other modes roll all the way.
NavData::NavData(const Setup& setup)
    : nav_grid({setup.map(), setup.tuning}, setup.layout->start_places,
               setup.mode->has_finish ? find_links(setup.map()) : std::vector<NavLink>{}),
      gems(setup.map().find(Tile::Gem)), middles(setup.map().find(Tile::Middle)) {
    const Map& map = setup.map();
    if (setup.mode->has_finish) {
        add_race_fields(map, *this);
    } else if (setup.has_ball()) {
        flow_fields.emplace_back(nav_grid, nodes_on(map.find(Tile::BlueGoal)));
        flow_fields.emplace_back(nav_grid, nodes_on(map.find(Tile::OrangeGoal)));
    }
    for (const Tile kind : power_up_tiles) {
        std::ranges::copy(map.find(kind), std::back_inserter(power_ups));
    }
    // What cannot be rolled to is not worth wanting.
    for (std::vector<TilePos>* tiles : {&gems, &power_ups}) {
        std::erase_if(*tiles, [&](TilePos tile) { return !nav_grid.has(NavGrid::middle_of(tile)); });
    }
}

} // namespace marble::inline bots
