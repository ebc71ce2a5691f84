#include "common/bots/route.h"

#include "common/bots/terrain.h"
#include "common/sim/push_out.h"

#include <array>
#include <limits>
#include <queue>
#include <tuple>

namespace marble {
namespace {

constexpr std::uint32_t unreachable = std::numeric_limits<std::uint32_t>::max();

constexpr std::array<Direction, 8> headings{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The cost of leaving `point` by one step along `heading`.
std::uint32_t step_cost(const Map& map, Vec point, Direction heading) {
    const Cell& cell = map.cell(tile_under(point));
    const TileInfo& tile = info(cell.tile);
    std::uint32_t cost = heading.x != 0 && heading.y != 0 ? 23 : 16;
    cost += tile.ground == Ground::Rough ? 16U : 0U;
    cost += dot(as_vec(tile.arrow), heading) < 0 ? 12U : 0U;
    cost += near_drop(map, point, 20_px) ? 16U : 0U;
    cost += cell.walls != 0 || cell.line_count != 0 ? 3U : 0U;
    return cost;
}

} // namespace

Route::Route(const Map& map, const Tuning& tuning)
    : width_(2 * map.width() + 1), height_(2 * map.height() + 1), costs_(index({0, height_}), unreachable),
      headings_(costs_.size()) {
    // Dijkstra's search, outwards from the exits.
    using Entry = std::tuple<std::uint32_t, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const TilePos exit : map.find(Tile::Exit)) {
        const Node middle{2 * exit.x + 1, 2 * exit.y + 1};
        if (make_room(map, tuning, middle)) {
            costs_[index(middle)] = 0;
            open.emplace(0, middle.x, middle.y);
        }
    }
    while (!open.empty()) {
        const auto [known, x, y] = open.top();
        open.pop();
        if (known != cost({x, y})) {
            continue;
        }
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            const Node from{x - headings[heading].x, y - headings[heading].y};
            if (!contains(from) || cost(from) <= known) {
                continue;
            }
            const std::uint32_t total = known + step_cost(map, position(from), headings[heading]);
            if (total < cost(from) && make_room(map, tuning, from) &&
                can_roll(map, tuning, position(from), position({x, y}), 1_px)) {
                costs_[index(from)] = total;
                headings_[index(from)] = static_cast<std::uint8_t>(heading);
                open.emplace(total, from.x, from.y);
            }
        }
    }
}

Vec Route::position(Node node) const {
    const auto moved = moved_.find(index(node));
    return moved != moved_.end() ? moved->second : Vec{spacing * node.x, spacing * node.y};
}

bool Route::make_room(const Map& map, const Tuning& tuning, Node node) {
    constexpr Fixed furthest_move = 11_px;
    const Vec point = position(node);
    auto place = push_out(map, tuning.marble_radius, point);
    if (place && *place != point) {
        // Some room to spare lets the way from here pass the end of a line.
        place = push_out(map, max_marble_radius - 0.5_px, point).value_or(*place);
    }
    if (!place || squared(*place - point) > squared(furthest_move) || near_drop(map, *place, 1_px)) {
        return false;
    }
    if (*place != point) {
        moved_[index(node)] = *place;
    }
    return true;
}

std::optional<Route::Node> Route::entry(const Map& map, const Tuning& tuning, Vec point) const {
    std::optional<Node> best;
    std::uint32_t best_cost = unreachable;
    const Node corner{point.x / spacing, point.y / spacing};
    // The four nodes around the point nearly always do. In a nook, one of the next twelve does.
    for (int reach = 0; reach <= 1 && !best; ++reach) {
        for (int y = corner.y - reach; y <= corner.y + 1 + reach; ++y) {
            for (int x = corner.x - reach; x <= corner.x + 1 + reach; ++x) {
                if (!contains({x, y}) || cost({x, y}) == unreachable) {
                    continue;
                }
                const auto distance = static_cast<std::uint32_t>(whole_px(length(position({x, y}) - point)));
                const std::uint32_t total = cost({x, y}) + distance;
                if (total < best_cost && can_roll(map, tuning, point, position({x, y}), {})) {
                    best = Node{x, y};
                    best_cost = total;
                }
            }
        }
    }
    return best;
}

std::optional<Route::Node> Route::next(Node node) const {
    if (cost(node) == 0) {
        return std::nullopt;
    }
    const Direction heading = headings[headings_[index(node)]];
    return Node{node.x + heading.x, node.y + heading.y};
}

} // namespace marble
