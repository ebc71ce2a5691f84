#include "common/sim/prizes.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace marble {
namespace {

/// A path and its reach span less than three tiles.
constexpr std::size_t max_claims_per_marble = 9;

std::int64_t squared_distance_to_leg(Vec point, Vec from, Vec to) {
    const Vec leg = to - from;
    const std::int64_t progress = dot(point - from, leg);
    if (progress <= 0 || progress >= squared(leg)) {
        return squared(point - (progress <= 0 ? from : to));
    }
    return squared(point - from - projected(point - from, direction_of(leg)));
}

/// The tile that a leg passes on its way to a diagonal neighbour; otherwise the tile where it starts.
TilePos tile_cut_across(Vec from, Vec to) {
    const TilePos first = tile_under(from);
    const TilePos last = tile_under(to);
    if (first.x == last.x || first.y == last.y) {
        return first;
    }
    const Vec corner = top_left({std::max(first.x, last.x), std::max(first.y, last.y)}) - from;
    const Vec leg = to - from;
    const bool column_changes_first = std::abs(std::int64_t{corner.x.units} * leg.y.units) <
                                      std::abs(std::int64_t{corner.y.units} * leg.x.units);
    return column_changes_first ? TilePos{last.x, first.y} : TilePos{first.x, last.y};
}

void cross_tiles(Marble& marble, Slot slot, const Path& path, const Map& map, Events& events) {
    const auto points = path.points();
    TilePos previous = tile_under(points.front());
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
        for (const TilePos tile : {tile_cut_across(points[leg - 1], points[leg]), tile_under(points[leg])}) {
            if (map.tile(tile) == Tile::Exit) {
                marble.state = MarbleState::Finished;
                marble.position = points[leg];
                marble.velocity = {};
                events.add({EventKind::Finish, slot, marble.position});
                return;
            }
            if (map.tile(tile) == Tile::Checkpoint && tile != previous) {
                events.add({EventKind::Checkpoint, slot, centre(tile)});
            }
            previous = tile;
        }
    }
}

} // namespace

Prizes::Prizes(std::size_t capacity) {
    claims_.reserve(capacity * max_claims_per_marble);
}

void Prizes::pass(World& world, Slot slot, const Path& path, const Map& map, const Tuning& tuning,
                  Events& events) {
    if (map.cell(tile_under(path.points().front())).near_prize ||
        map.cell(tile_under(path.points().back())).near_prize) {
        claim_gems(world, slot, path, map, tuning.marble_radius + tuning.gem_radius);
        cross_tiles(world.marbles[slot], slot, path, map, events);
    }
}

void Prizes::award_gems(World& world, Events& events) {
    std::sort(claims_.begin(), claims_.end(), [](const Claim& a, const Claim& b) {
        return std::tie(a.squared_distance, a.stage_index, a.marble) <
               std::tie(b.squared_distance, b.stage_index, b.marble);
    });
    for (const Claim& claim : claims_) {
        if (world.tile_stages[claim.stage_index] == 0) {
            world.tile_stages[claim.stage_index] = 1;
            events.add({EventKind::Gem, claim.marble, claim.gem});
        }
    }
    claims_.clear();
}

void Prizes::claim_gems(const World& world, Slot slot, const Path& path, const Map& map, Fixed reach) {
    const auto points = path.points();
    Vec low = points.front();
    Vec high = low;
    for (const Vec point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    // A gem is half a tile in from its tile's border.
    const Fixed margin = std::max(reach - tile_size / 2, Fixed{}) + Fixed{1};
    for (int y = tile_index(low.y - margin); y <= tile_index(high.y + margin); ++y) {
        for (int x = tile_index(low.x - margin); x <= tile_index(high.x + margin); ++x) {
            const Cell& cell = map.cell({x, y});
            if (!world.has_gem(cell)) {
                continue;
            }
            const Vec gem = centre({x, y});
            std::int64_t nearest = squared(gem - points.front());
            for (std::size_t leg = 1; leg < points.size(); ++leg) {
                nearest = std::min(nearest, squared_distance_to_leg(gem, points[leg - 1], points[leg]));
            }
            if (nearest <= squared(reach)) {
                claims_.push_back({cell.stage_index, nearest, slot, gem});
            }
        }
    }
}

} // namespace marble
