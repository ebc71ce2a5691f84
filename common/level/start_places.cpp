#include "common/level/start_places.h"

#include "common/level/object_reach.h"
#include "common/sim/depenetrate.h"
#include "common/sim/sweep.h"

#include <algorithm>

namespace marble::inline level {
namespace {

/// Any further would be a head start, or a handicap. Players who find no place share one.
constexpr int max_tiles_from_start = 3;

/// Returns true if a marble that is left there stays there, and wins nothing.
bool is_safe(const Map& map, const Tuning& tuning, TilePos at) {
    const auto is_plain = [](Tile tile) {
        return tile == Tile::Floor || tile == Tile::Rough || tile == Tile::Smooth;
    };
    return (is_plain(map.tile(at)) || map.tile(at) == Tile::Drop) && is_plain(map.surface(centre(at))) &&
           is_undisturbed(map, tuning, centre(at));
}

} // namespace

std::optional<Vec> resting_place(const Map& map, const Tuning& tuning, TilePos tile) {
    const auto place = depenetrate(map, tuning.marble_radius, centre(tile));
    return place && tile_under(*place) == tile ? place : std::nullopt;
}

std::vector<Vec> start_places(const Map& map, const Tuning& tuning, std::size_t wanted,
                              std::span<const Tile> starts) {
    std::vector<Vec> places;
    const auto offer = [&](Vec place) {
        const auto overlaps = [&](Vec other) {
            return squared(other - place) < squared(tuning.marble_radius * 2);
        };
        if (places.size() < wanted && std::ranges::none_of(places, overlaps)) {
            places.push_back(place);
        }
    };
    for (const Tile kind : starts) {
        for (const TilePos start : map.find(kind)) {
            if (const auto place =
                    places.size() < wanted ? resting_place(map, tuning, start) : std::nullopt) {
                offer(*place);
            }
        }
    }

    // Ring by ring: each place offers the neighbouring tiles that a marble could roll to.
    std::size_t next = 0;
    for (int ring = 0; ring < max_tiles_from_start; ++ring) {
        for (const std::size_t ring_end = places.size(); next < ring_end; ++next) {
            const Vec from = places[next];
            const auto [x, y] = tile_under(from);
            for (const TilePos tile : {TilePos{x, y - 1}, {x, y + 1}, {x - 1, y}, {x + 1, y}}) {
                const Vec move = centre(tile) - from;
                if (is_safe(map, tuning, tile) && squared(move) <= squared(max_sweep) &&
                    !sweep_to_walls(map, tuning, from, move)) {
                    offer(centre(tile));
                }
            }
        }
    }
    return places;
}

} // namespace marble::inline level
