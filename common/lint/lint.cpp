#include "common/lint/lint.h"

#include "common/bots/nav_grid.h"
#include "common/bots/pathfinding.h"
#include "common/lint/lint_objects.h"
#include "common/rules/map_data.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace marble::inline lint {
namespace {

/// A head start counts if it is more than both of these.
constexpr int fair_px = 64;
constexpr int fair_percent = 15;

void find_unreachable(const Level& level, const NavGrid& nav_grid, Tile kind,
                      std::vector<Problem>& problems) {
    const std::vector<TilePos> tiles = level.map.find(kind);
    std::vector<Vec> places;
    for (const TilePos tile : tiles) {
        const NavGrid::Node middle = NavGrid::middle_of(tile);
        const auto passes_over = [&](const NavLink& link) {
            return link.part->kind() != ObjectKind::Teleporter &&
                   link.part->axis.is_within(centre(tile), tile_size);
        };
        // A gem is taken by a marble that only comes near it.
        const auto is_reached = [&](std::size_t heading) {
            return kind == Tile::Gem && nav_grid.has(middle.next(heading));
        };
        if (!nav_grid.has(middle) && std::ranges::none_of(nav_grid.links(), passes_over) &&
            std::ranges::none_of(std::array<std::size_t, 4>{0, 1, 2, 3}, is_reached)) {
            places.push_back(centre(tile));
        }
    }
    if (!places.empty()) {
        problems.push_back({tiles.size() == 1 ? fmt::format("the {} cannot be reached", info(kind).name)
                                              : fmt::format("{} of the {} {}s cannot be reached",
                                                            places.size(), tiles.size(), info(kind).name),
                            places});
    }
}

void find_crowded_lines(const Map& map, std::vector<Problem>& problems) {
    TilePos worst;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (map.cell({x, y}).line_count > map.cell(worst).line_count) {
                worst = {x, y};
            }
        }
    }
    if (const std::size_t lines = map.cell(worst).line_count; lines > max_lines_examined) {
        problems.push_back({fmt::format("{} lines crowd one tile, which slows the game there; gaps are not "
                                        "looked for among more than {}",
                                        lines, max_lines_examined),
                            {centre(worst)}});
    }
}

/// Warns of unfair starts. `way` is nothing for a start from which there is no path.
void compare_starts(std::span<const Vec> starts, std::string_view goal,
                    const std::function<std::optional<int>(Vec)>& way, std::vector<Problem>& problems) {
    std::vector<std::pair<int, Vec>> ways;
    std::vector<Vec> cut_off;
    for (const Vec start : starts) {
        if (const auto length = way(start)) {
            ways.emplace_back(*length, start);
        } else {
            cut_off.push_back(start);
        }
    }
    if (ways.empty()) {
        return;
    }
    if (!cut_off.empty()) {
        problems.push_back({fmt::format("unfair starts: one has no way to {}", goal), cut_off});
    }
    const auto [best, worst] = std::ranges::minmax(ways, {}, &std::pair<int, Vec>::first);
    if (const int lead = worst.first - best.first;
        lead > fair_px && lead * 100 > worst.first * fair_percent) {
        problems.push_back({fmt::format("unfair starts: one is {} tiles nearer to {} than another",
                                        lead / whole_px(tile_size), goal),
                            {best.second, worst.second}});
    }
}

void find_unfair_starts(const Level& level, const MapData& layout, const NavGrid& nav_grid,
                        std::vector<Problem>& problems) {
    const Tuning tuning;
    const std::span<const Vec> starts = std::span{layout.start_places}.first(layout.marked_starts);
    const auto compare_by_way = [&](std::span<const Vec> these, const std::vector<NavGrid::Node>& goals,
                                    std::string_view goal) {
        const FlowField flow_field{nav_grid, goals};
        compare_starts(
            these, goal,
            [&](Vec start) {
                const auto way = flow_field.from(start, nav_grid, {level.map, tuning});
                return way ? std::optional{static_cast<int>(way->cost)} : std::nullopt;
            },
            problems);
    };
    if (level.allows("race") && starts.size() > 1) {
        const std::span<const Segment> gates = level.map.objects().gates();
        compare_by_way(starts,
                       gates.empty() ? nodes_on(level.map.find(Tile::Exit)) : nodes_along(gates.front(), {}),
                       gates.empty() ? "the exit" : "the first gate");
    }
    if (level.allows("hill") && starts.size() > 1) {
        compare_by_way(starts, {NavGrid::middle_of(tile_under(layout.hills.front()))}, "the first hill");
    }
    if (level.allows("sumo")) {
        compare_starts(
            starts, "the middle",
            [&](Vec start) { return level.map.cell(tile_under(start)).remoteness * whole_px(tile_size) / 5; },
            problems);
    }
    if (level.allows("football")) {
        compare_by_way(std::array{layout.team_places[0].front(), layout.team_places[1].front()},
                       {NavGrid::middle_of(tile_under(layout.ball_spot))}, "the ball");
    }
}

} // namespace

std::vector<Problem> lint_level(const Level& level) {
    const Tuning tuning;
    const MapData layout{level, tuning};
    const NavGrid nav_grid{{level.map, tuning}, layout.start_places, find_links(level.map)};
    std::vector<Problem> problems = lint_objects(level, layout, nav_grid);
    for (const Tile kind : {Tile::Exit, Tile::Gem, Tile::Hill, Tile::Ball}) {
        find_unreachable(level, nav_grid, kind, problems);
    }
    if (const std::vector<Gap> gaps = narrow_gaps(level.map, tuning); !gaps.empty()) {
        const int marble = 2 * whole_px(tuning.marble_radius);
        Problem& problem = problems.emplace_back(Problem{
            gaps.size() == 1 ? fmt::format("a gap of {} px is too narrow for a marble, which is {} px wide",
                                           gaps[0].width_px, marble)
                             : fmt::format("{} gaps are too narrow for a marble, which is {} px wide",
                                           gaps.size(), marble),
            {}});
        std::ranges::transform(gaps, std::back_inserter(problem.places), &Gap::middle);
    }
    find_crowded_lines(level.map, problems);
    find_unfair_starts(level, layout, nav_grid, problems);
    return problems;
}

std::string describe(const Problem& problem) {
    const TilePos tile = tile_under(problem.places.front());
    return fmt::format("{} ({}column {}, row {} of the map)", problem.text,
                       problem.places.size() > 1 ? "first at " : "", tile.x + 1, tile.y + 1);
}

Medals suggest_medals(Ticks bot_time) {
    const auto times = [&](int percent) {
        return std::min<Ticks>(Ticks{(std::int64_t{bot_time.count()} * percent / 1000 + 1) * 10},
                               max_time_limit);
    };
    return {times(110), times(140), times(190)};
}

} // namespace marble::inline lint
