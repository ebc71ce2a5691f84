#include "common/lint/lint_objects.h"

#include "common/bots/nav_data.h"
#include "common/level/object_reach.h"
#include "common/level/object_types.h"
#include "common/rules/gates.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::inline lint {
namespace {

void check_object(const Object& object, const Map& map, std::vector<Problem>& problems) {
    const std::string_view name = type_of(object.kind).name;
    const bool is_switch = object.kind == ObjectKind::Switch;
    const auto is_partner = [&](const Object& other) {
        return other.channel == object.channel && (other.kind == ObjectKind::Switch) != is_switch;
    };
    if (object.channel != 0 && std::ranges::none_of(map.objects().all(), is_partner)) {
        problems.push_back({fmt::format("the {} has channel {}, which no {} has", name, object.channel,
                                        is_switch ? "door or trapdoor" : "switch"),
                            {to_vec(object.points.front())}});
    }
    const Vec end = to_vec(object.points.back());
    if ((object.kind == ObjectKind::Ramp || object.kind == ObjectKind::Teleporter) &&
        !bears_marbles(map.surface(end)) && deck_resting_at(map, end) == nullptr) {
        problems.push_back({fmt::format("the {} leads to a place with no floor", name), {end}});
    }
}

void check_gates(const Map& map, Vec start, const NavGrid& nav_grid, std::vector<Problem>& problems) {
    int number = 0;
    for (const Segment& gate : map.objects().gates()) {
        const Vec middle = gate.at(gate.length() / 2);
        const auto cost_to = [&](Fixed ahead) {
            const auto way =
                FlowField{nav_grid, nodes_along(gate, ahead)}.from(start, nav_grid, {map, Tuning{}});
            return way ? std::optional{way->cost} : std::nullopt;
        };
        const auto complain = [&](std::string_view fault) {
            problems.push_back({fmt::format("gate {} {}", number, fault), {middle}});
        };
        ++number;
        const auto before = cost_to(-gate_approach);
        const auto behind = cost_to(gate_approach);
        const auto respawn = respawn_place(gate, map, Tuning{});
        if (!before) {
            complain("cannot be reached");
        } else if (behind && behind < before) {
            complain("faces the way that racers come from; swap its two points");
        } else if (!respawn) {
            complain("has no safe floor behind it, so those who fall go back to the one before");
        }
        start = respawn.value_or(start);
    }
}

} // namespace

std::vector<Problem> lint_objects(const Level& level, const MapData& layout, const NavGrid& nav_grid) {
    std::vector<Problem> problems;
    for (const Object& object : level.map.objects().all()) {
        check_object(object, level.map, problems);
    }
    Problem unsafe_starts{"a start has no floor, or lies in the way of an object", {}};
    for (const Vec start : std::span{layout.start_places}.first(layout.marked_starts)) {
        if (!bears_marbles(level.map.surface(start)) || !is_undisturbed(level.map, Tuning{}, start)) {
            unsafe_starts.places.push_back(start);
        }
    }
    if (!unsafe_starts.places.empty()) {
        problems.push_back(std::move(unsafe_starts));
    }
    check_gates(level.map, layout.start_places.front(), nav_grid, problems);
    return problems;
}

} // namespace marble::inline lint
