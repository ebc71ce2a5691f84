#include "common/bots/route.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

namespace marble {
namespace {

using Node = Lattice::Node;

constexpr std::uint32_t unreachable = std::numeric_limits<std::uint32_t>::max();

/// Cheapest first: a cost, and a node's x and y.
using Entry = std::tuple<std::uint32_t, int, int>;
using Frontier = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

/// What a search knows of the nodes in a square around its start.
class Window {
public:
    struct Visit {
        std::uint32_t cost = unreachable;
        std::uint8_t came_by = 0;
    };

    explicit Window(Node middle)
        : corner_{middle.x - side / 2, middle.y - side / 2}, visits_(std::size_t{side} * side) {}

    /// Null outside the square.
    Visit* at(Node node) {
        const int x = node.x - corner_.x;
        const int y = node.y - corner_.y;
        const int index = y * side + x;
        return x < 0 || y < 0 || x >= side || y >= side ? nullptr : &visits_[static_cast<std::size_t>(index)];
    }

private:
    static constexpr int side = 96;

    Node corner_;
    std::vector<Visit> visits_;
};

/// Never more than the real cost.
std::uint32_t estimate(Node node, Vec to) {
    const int x = whole_px(abs(Lattice::spacing * node.x - to.x));
    const int y = whole_px(abs(Lattice::spacing * node.y - to.y));
    return static_cast<std::uint32_t>(std::max(x, y) + std::min(x, y) * 2 / 5);
}

} // namespace

Route::Route(const Lattice& lattice, std::span<const TilePos> goals)
    : costs_(lattice.size(), unreachable), headings_(lattice.size()) {
    // Dijkstra's search, outwards from the goals.
    Frontier open;
    for (const TilePos goal : goals) {
        if (const Node middle{2 * goal.x + 1, 2 * goal.y + 1}; lattice.has(middle)) {
            costs_[lattice.index(middle)] = 0;
            open.emplace(0, middle.x, middle.y);
        }
    }
    while (!open.empty()) {
        const auto [known, x, y] = open.top();
        open.pop();
        const Node node{x, y};
        for (std::size_t out = 0; out < Lattice::headings.size() && known == costs_[lattice.index(node)];
             ++out) {
            if (!lattice.leads_on(node, out)) {
                continue;
            }
            const Node from = node.next(out);
            const std::uint32_t total = known + lattice.step_cost(from, out ^ 2U);
            if (total < costs_[lattice.index(from)]) {
                costs_[lattice.index(from)] = total;
                headings_[lattice.index(from)] = static_cast<std::uint8_t>(out ^ 2U);
                open.emplace(total, from.x, from.y);
            }
        }
    }
}

std::optional<Route::Onwards> Route::from(Vec point, const Lattice& lattice, const Terrain& terrain) const {
    const auto cost = [&](Node node) { return costs_[lattice.index(node)]; };
    const auto entry = lattice.entry(terrain, point, [&](Node node) {
        return cost(node) == unreachable ? std::nullopt : std::optional{cost(node)};
    });
    if (!entry) {
        return std::nullopt;
    }
    Onwards onwards{{lattice.position(*entry)}, cost(*entry)};
    onwards.stretch.reserve(stretch_length);
    for (Node node = *entry; cost(node) > 0 && onwards.stretch.size() < stretch_length;) {
        node = node.next(headings_[lattice.index(node)]);
        onwards.stretch.push_back(lattice.position(node));
    }
    return onwards;
}

std::optional<Stretch> find_way(Vec from, Vec to, const Lattice& lattice, const Terrain& terrain) {
    constexpr int max_visits = 2500;
    constexpr std::uint32_t near_enough = 14;
    // High, but a marble that stands on cracks has to cross them.
    constexpr std::uint32_t lost_floor_toll = 400;

    const auto start =
        lattice.entry({terrain.map, terrain.tuning}, from, [](Node) { return std::optional{0U}; });
    if (!start) {
        return std::nullopt;
    }
    // A*.
    Window window{*start};
    window.at(*start)->cost = 0;
    Frontier open;
    open.emplace(estimate(*start, to), start->x, start->y);
    Node nearest = *start;
    for (int visits = 0; visits < max_visits && !open.empty() && estimate(nearest, to) > near_enough;
         ++visits) {
        const auto [hoped, x, y] = open.top();
        open.pop();
        const Node node{x, y};
        const std::uint32_t known = window.at(node)->cost;
        if (hoped != known + estimate(node, to)) {
            continue;
        }
        const bool lost = terrain.near_drop(lattice.position(node), 1_px);
        nearest = !lost && estimate(node, to) < estimate(nearest, to) ? node : nearest;
        for (std::size_t heading = 0; heading < Lattice::headings.size(); ++heading) {
            const Node next = node.next(heading);
            Window::Visit* visit = lattice.leads_on(node, heading) ? window.at(next) : nullptr;
            const std::uint32_t total =
                known + lattice.step_cost(node, heading) + (lost ? lost_floor_toll : 0);
            if (visit != nullptr && total < visit->cost) {
                *visit = {total, static_cast<std::uint8_t>(heading)};
                open.emplace(total + estimate(next, to), next.x, next.y);
            }
        }
    }
    Stretch way{lattice.position(nearest)};
    for (Node node = nearest; window.at(node)->cost > 0;) {
        node = node.next(window.at(node)->came_by ^ 2U);
        way.push_back(lattice.position(node));
    }
    std::reverse(way.begin(), way.end());
    return way;
}

} // namespace marble
