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

} // namespace

NavGrid::NavGrid(const Terrain& terrain, std::span<const Vec> starts, std::vector<NavLink> links)
    : width_(2 * terrain.map.width() + 1), height_(2 * terrain.map.height() + 1),
      spots_(index({0, height_})) {
    std::vector<Node> open;
    for (const Vec start : starts) {
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            reach(terrain, start, Node{start.x / spacing, start.y / spacing}.next(heading), open);
        }
    }
    do {
        spread(terrain, open);
        std::erase_if(links, [&](const NavLink& link) {
            const bool is_usable =
                has(nearest_node(link.from)) && reach(terrain, link.to, nearest_node(link.to), open);
            if (is_usable) {
                links_.push_back(link);
            }
            return is_usable;
        });
    } while (!open.empty());
}

void NavGrid::spread(const Terrain& terrain, std::vector<Node>& open) {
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

std::uint32_t NavGrid::step_cost(Node node, std::size_t heading, Nerve nerve) const {
    // A careful bot does not count on getting from a switch to its door in time.
    constexpr std::uint32_t errand_cost = 500;
    const NavCosts& costs = spots_[index(node)].costs;
    const bool is_against_push = dot(as_vec({costs.push_x, costs.push_y}), headings[heading]) < 0;
    return (heading < 4 ? 16U : 23U) + costs.delay +
           (nerve == Nerve::Careful ? 6U * costs.risk + (costs.channel != 0 ? errand_cost : 0U)
                                    : costs.risk) +
           (is_against_push ? 12U : 0U);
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
        spot = {true, moved, 0, costs_at(terrain, *place)};
        open.push_back(node);
    }
    return true;
}

} // namespace marble::inline bots
