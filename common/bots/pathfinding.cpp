#include "common/bots/pathfinding.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace marble::inline bots {
namespace {

using Node = NavGrid::Node;

constexpr std::uint32_t unreachable = std::numeric_limits<std::uint32_t>::max();

constexpr std::size_t max_visits = 2500;

/// The open list of a search: the nodes that it has still to visit, cheapest first.
template <typename Storage>
class Frontier {
public:
    bool empty() const { return heap_.empty(); }

    void add(std::uint32_t cost, Node node) {
        heap_.push_back(std::uint64_t{cost} << 32U | static_cast<std::uint32_t>(node.x << 16 | node.y));
        std::push_heap(heap_.begin(), heap_.end(), std::greater{});
    }

    std::pair<std::uint32_t, Node> take() {
        const std::uint64_t entry = heap_[0];
        std::pop_heap(heap_.begin(), heap_.end(), std::greater{});
        heap_.pop_back();
        return {static_cast<std::uint32_t>(entry >> 32U),
                {static_cast<std::uint16_t>(entry >> 16U), static_cast<std::uint16_t>(entry)}};
    }

private:
    /// Each is a cost, an x and a y in one number, which is quick to compare.
    Storage heap_;
};

/// What a search knows of the nodes in a square around its start.
class Window {
public:
    struct Visit {
        std::uint32_t cost = unreachable;
        std::uint8_t came_by = 0;
    };

    explicit Window(Node middle) : corner_{middle.x - side / 2, middle.y - side / 2} {}

    /// Returns null for a node outside the square that is searched.
    Visit* at(Node node) {
        const int x = node.x - corner_.x;
        const int y = node.y - corner_.y;
        const int index = y * side + x;
        return x < 0 || y < 0 || x >= side || y >= side ? nullptr : &visits_[static_cast<std::size_t>(index)];
    }

private:
    static constexpr int side = 96;

    Node corner_;
    std::array<Visit, std::size_t{side} * side> visits_;
};

/// Returns the A* heuristic, which is never more than the real cost.
std::uint32_t estimate(Node node, Vec to) {
    const int x = whole_px(abs(NavGrid::spacing * node.x - to.x));
    const int y = whole_px(abs(NavGrid::spacing * node.y - to.y));
    return static_cast<std::uint32_t>(std::max(x, y) + std::min(x, y) * 2 / 5);
}

} // namespace

FlowField::FlowField(const NavGrid& nav_grid, std::span<const TilePos> goals)
    : costs_(nav_grid.size(), unreachable), headings_(nav_grid.size()) {
    // Dijkstra's search, outwards from the goals.
    Frontier<std::vector<std::uint64_t>> open;
    for (const TilePos goal : goals) {
        if (const Node middle{2 * goal.x + 1, 2 * goal.y + 1}; nav_grid.has(middle)) {
            costs_[nav_grid.index(middle)] = 0;
            open.add(0, middle);
        }
    }
    while (!open.empty()) {
        const auto [known, node] = open.take();
        for (std::size_t out = 0; out < NavGrid::headings.size() && known == costs_[nav_grid.index(node)];
             ++out) {
            if (!nav_grid.leads_on(node, out)) {
                continue;
            }
            const Node from = node.next(out);
            const std::uint32_t total = known + nav_grid.step_cost(from, out ^ 2U);
            if (total < costs_[nav_grid.index(from)]) {
                costs_[nav_grid.index(from)] = total;
                headings_[nav_grid.index(from)] = static_cast<std::uint8_t>(out ^ 2U);
                open.add(total, from);
            }
        }
    }
}

std::optional<FlowField::Lookahead> FlowField::from(Vec point, const NavGrid& nav_grid,
                                                    const Terrain& terrain) const {
    const auto cost = [&](Node node) { return costs_[nav_grid.index(node)]; };
    const auto entry = nav_grid.entry(terrain, point, [&](Node node) {
        return cost(node) == unreachable ? std::nullopt : std::optional{cost(node)};
    });
    if (!entry) {
        return std::nullopt;
    }
    Lookahead onwards{{nav_grid.position(*entry)}, cost(*entry)};
    for (Node node = *entry; cost(node) > 0 && onwards.waypoints.size() < max_waypoints;) {
        node = node.next(headings_[nav_grid.index(node)]);
        onwards.waypoints.push_back(nav_grid.position(node));
    }
    return onwards;
}

std::optional<Path> find_path(Vec from, Vec to, const NavGrid& nav_grid, const Terrain& terrain) {
    constexpr std::uint32_t near_enough = 14;
    // High, but a marble that stands on cracks has to cross them.
    constexpr std::uint32_t lost_floor_toll = 400;

    const auto start =
        nav_grid.entry({terrain.map, terrain.tuning}, from, [](Node) { return std::optional{0U}; });
    if (!start) {
        return std::nullopt;
    }
    // A*.
    Window window{*start};
    window.at(*start)->cost = 0;
    Frontier<InplaceVector<std::uint64_t, max_visits * NavGrid::headings.size()>> open;
    open.add(estimate(*start, to), *start);
    Node nearest = *start;
    for (std::size_t visits = 0; visits < max_visits && !open.empty() && estimate(nearest, to) > near_enough;
         ++visits) {
        const auto [hoped, node] = open.take();
        const std::uint32_t known = window.at(node)->cost;
        if (hoped != known + estimate(node, to)) {
            continue;
        }
        const bool lost = terrain.near_drop(nav_grid.position(node), 1_px);
        if (!lost && estimate(node, to) < estimate(nearest, to)) {
            nearest = node;
        }
        for (std::size_t heading = 0; heading < NavGrid::headings.size(); ++heading) {
            const Node next = node.next(heading);
            Window::Visit* visit = nav_grid.leads_on(node, heading) ? window.at(next) : nullptr;
            const std::uint32_t total =
                known + nav_grid.step_cost(node, heading) + (lost ? lost_floor_toll : 0);
            if (visit != nullptr && total < visit->cost) {
                *visit = {total, static_cast<std::uint8_t>(heading)};
                open.add(total + estimate(next, to), next);
            }
        }
    }
    InplaceVector<Node, max_visits + 1> backwards{nearest};
    for (Node node = nearest; window.at(node)->cost > 0; backwards.push_back(node)) {
        node = node.next(window.at(node)->came_by ^ 2U);
    }
    Path way;
    for (; !backwards.empty() && way.size() < Path::capacity; backwards.pop_back()) {
        way.push_back(nav_grid.position(backwards[backwards.size() - 1]));
    }
    return way;
}

} // namespace marble::inline bots
