#include "common/bots/nav_grid.h"

#include "common/sim/depenetrate.h"

#include <algorithm>

namespace marble::inline bots {
namespace {

/// Returns where a marble fits on `point` or close to it.
std::optional<Vec> make_room(const Terrain& terrain, Vec point) {
    constexpr Fixed furthest_move = 11_px;
    // Each round tests every line near the tile, so where there are very many it gives up sooner.
    constexpr int max_line_tests = 64 * max_depenetration_rounds;
    const int lines = std::max<int>(terrain.map.cell(tile_under(point)).line_count, 1);
    const int rounds = std::clamp(max_line_tests / lines, 2, max_depenetration_rounds);
    auto place = depenetrate(terrain.map, terrain.tuning.marble_radius, point, rounds);
    if (place && *place != point) {
        // Some room to spare lets the way from here pass the end of a line.
        place = depenetrate(terrain.map, max_marble_radius - 0.5_px, point, rounds).value_or(*place);
    }
    const bool fits =
        place && squared(*place - point) <= squared(furthest_move) && !terrain.near_drop(*place, 1_px);
    return fits ? place : std::nullopt;
}

std::uint8_t toll(const Terrain& terrain, Vec point) {
    const Cell& cell = terrain.map.cell(tile_under(point));
    int toll = info(cell.tile).ground == Ground::Rough ? 16 : 0;
    if (terrain.near_drop(point, 20_px)) {
        toll += 16;
    }
    if (cell.walls != 0 || cell.line_count != 0) {
        toll += 3;
    }
    if (cell.tile == Tile::Crumbling) {
        toll += 6;
    }
    for_bumpers_near(terrain.map, tile_under(point),
                     [&](Vec bumper) { toll += squared(bumper - point) < squared(36_px) ? 16 : 0; });
    return static_cast<std::uint8_t>(toll);
}

} // namespace

NavGrid::NavGrid(const Terrain& terrain, std::span<const Vec> starts)
    : width_(2 * terrain.map.width() + 1), height_(2 * terrain.map.height() + 1),
      spots_(index({0, height_})) {
    std::vector<Node> open;
    for (const Vec start : starts) {
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            reach(terrain, start, Node{start.x / spacing, start.y / spacing}.next(heading), open);
        }
    }
    while (!open.empty()) {
        const Node node = open.back();
        open.pop_back();
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            if (!leads_on(node, heading) && reach(terrain, position(node), node.next(heading), open)) {
                spots_[index(node)].ways |= static_cast<std::uint8_t>(1U << heading);
                spots_[index(node.next(heading))].ways |= static_cast<std::uint8_t>(1U << (heading ^ 2U));
            }
        }
    }
}

Vec NavGrid::position(Node node) const {
    return spots_[index(node)].moved ? moved_.at(index(node)) : Vec{spacing * node.x, spacing * node.y};
}

std::uint32_t NavGrid::step_cost(Node node, std::size_t heading) const {
    const Spot& spot = spots_[index(node)];
    const bool against_arrow = dot(as_vec(info(spot.tile).arrow), headings[heading]) < 0;
    return (heading < 4 ? 16U : 23U) + spot.toll + (against_arrow ? 12U : 0U);
}

bool NavGrid::reach(const Terrain& terrain, Vec from, Node node, std::vector<Node>& open) {
    if (!contains(node)) {
        return false;
    }
    Spot& spot = spots_[index(node)];
    if (spot.blocked) {
        return false;
    }
    const auto place = spot.reached ? position(node) : make_room(terrain, position(node));
    spot.blocked = !place;
    if (!place || !terrain.can_roll(from, *place, 1_px)) {
        return false;
    }
    if (!spot.reached) {
        const bool moved = *place != position(node);
        if (moved) {
            moved_[index(node)] = *place;
        }
        spot = {true, moved, 0, toll(terrain, *place), terrain.map.tile(tile_under(*place))};
        open.push_back(node);
    }
    return true;
}

} // namespace marble::inline bots
