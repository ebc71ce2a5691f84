#include "common/rules/map_data.h"

#include "common/level/start_places.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline rules {
namespace {

constexpr std::size_t places_wanted = 64;

/// Gems with no more than one tile between them belong together.
std::vector<std::vector<std::uint16_t>> cluster_gems(const Map& map) {
    std::vector<std::vector<std::uint16_t>> clusters;
    std::vector<bool> seen(map.changing_tiles());
    for (const TilePos first : map.find(Tile::Gem)) {
        std::vector<std::uint16_t> cluster;
        for (std::vector open{first}; !open.empty();) {
            const TilePos at = open.back();
            open.pop_back();
            const Cell& cell = map.cell(at);
            if (cell.tile != Tile::Gem || seen[cell.stage_index]) {
                continue;
            }
            seen[cell.stage_index] = true;
            cluster.push_back(cell.stage_index);
            for (int near = 0; near < 25; ++near) {
                open.push_back({at.x + near % 5 - 2, at.y + near / 5 - 2});
            }
        }
        if (!cluster.empty()) {
            clusters.push_back(std::move(cluster));
        }
    }
    return clusters;
}

/// Orders the hills from the one nearest to the middle of the starts, which is the fairest, on to the nearest
/// not yet visited.
std::vector<Vec> tour_hills(const Map& map, std::span<const Vec> starts) {
    constexpr std::size_t most = 256;
    Vec at;
    for (const Vec start : starts) {
        at += start / static_cast<int>(starts.size());
    }
    std::vector<Vec> tour;
    for (std::vector<TilePos> left = map.find(Tile::Hill); !left.empty() && tour.size() < most;) {
        const auto nearest = std::ranges::min_element(
            left, [&](TilePos a, TilePos b) { return squared(centre(a) - at) < squared(centre(b) - at); });
        at = tour.emplace_back(centre(*nearest));
        left.erase(nearest);
    }
    return tour;
}

Vec middle_of(const std::vector<TilePos>& tiles) {
    Vec middle;
    for (const TilePos tile : tiles) {
        middle += centre(tile) / static_cast<int>(tiles.size());
    }
    return middle;
}

} // namespace

MapData::MapData(const Level& level, const Tuning& tuning)
    : course(level), start_places(marble::start_places(level.map, tuning, places_wanted)),
      gem_clusters(cluster_gems(level.map)) {
    const Map& map = level.map;
    if (start_places.empty()) {
        // Levels are checked with the default radius, and this one is larger.
        start_places = marble::start_places(map, Tuning{}, places_wanted);
    }
    const auto unmarked = std::ranges::find_if(start_places, [&](Vec place) {
        return std::ranges::count(start_tiles, map.tile(tile_under(place))) == 0;
    });
    marked_starts = static_cast<std::size_t>(unmarked - start_places.begin());
    // Of the places around the starts, those that are no head start and no handicap are used first.
    const auto unfairness = [&](Vec place) {
        return std::abs(course.to_go(place, 0) - course.to_go(start_places[0], 0));
    };
    std::stable_sort(unmarked, start_places.end(),
                     [&](Vec a, Vec b) { return unfairness(a) < unfairness(b); });

    const std::vector<TilePos> spots = map.find(Tile::Ball);
    ball_spot =
        spots.empty() ? start_places[0] : resting_place(map, tuning, spots[0]).value_or(centre(spots[0]));
    for (std::size_t team = 0; team < team_places.size(); ++team) {
        const std::array kind{team == 0 ? Tile::OrangeStart : Tile::BlueStart};
        std::vector<Vec> places = marble::start_places(map, tuning, places_wanted, kind);
        // Nearest to the ball first, marked starts before others, so that both teams get like places.
        const auto rank = [&](Vec place) {
            return std::pair{map.tile(tile_under(place)) != kind[0], squared(place - ball_spot)};
        };
        std::ranges::stable_sort(places, [&](Vec a, Vec b) { return rank(a) < rank(b); });
        team_places[team] = places.empty() ? start_places : places;
    }
    goals = {middle_of(map.find(Tile::OrangeGoal)), middle_of(map.find(Tile::BlueGoal))};
    hills = tour_hills(map, std::span{start_places}.first(marked_starts));

    const auto list_stages = [&](Tile kind, std::vector<std::uint16_t>& stages) {
        for (const TilePos tile : map.find(kind)) {
            stages.push_back(map.cell(tile).stage_index);
        }
    };
    for (const Tile kind : power_up_tiles) {
        list_stages(kind, power_ups);
    }
    list_stages(Tile::Crumbling, crumbling);
}

} // namespace marble::inline rules
