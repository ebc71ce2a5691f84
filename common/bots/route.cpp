#include "common/bots/route.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace marble {
namespace {

using Node = Lattice::Node;

constexpr std::uint32_t unreachable = std::numeric_limits<std::uint32_t>::max();

constexpr std::size_t max_visits = 2500;

/// The nodes that a search has still to visit, cheapest first.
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
    std::array<Visit, std::size_t{side} * side> visits_;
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
    Frontier<std::vector<std::uint64_t>> open;
    for (const TilePos goal : goals) {
        if (const Node middle{2 * goal.x + 1, 2 * goal.y + 1}; lattice.has(middle)) {
            costs_[lattice.index(middle)] = 0;
            open.add(0, middle);
        }
    }
    while (!open.empty()) {
        const auto [known, node] = open.take();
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
                open.add(total, from);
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
    for (Node node = *entry; cost(node) > 0 && onwards.stretch.size() < stretch_length;) {
        node = node.next(headings_[lattice.index(node)]);
        onwards.stretch.push_back(lattice.position(node));
    }
    return onwards;
}

std::optional<Way> find_way(Vec from, Vec to, const Lattice& lattice, const Terrain& terrain) {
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
    Frontier<InplaceVector<std::uint64_t, max_visits * Lattice::headings.size()>> open;
    open.add(estimate(*start, to), *start);
    Node nearest = *start;
    for (std::size_t visits = 0; visits < max_visits && !open.empty() && estimate(nearest, to) > near_enough;
         ++visits) {
        const auto [hoped, node] = open.take();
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
                open.add(total + estimate(next, to), next);
            }
        }
    }
    InplaceVector<Node, max_visits + 1> backwards{nearest};
    for (Node node = nearest; window.at(node)->cost > 0; backwards.push_back(node)) {
        node = node.next(window.at(node)->came_by ^ 2U);
    }
    Way way;
    for (; !backwards.empty() && way.size() < Way::capacity; backwards.pop_back()) {
        way.push_back(lattice.position(backwards[backwards.size() - 1]));
    }
    return way;
}

} // namespace marble
