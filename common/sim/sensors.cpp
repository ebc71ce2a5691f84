#include "common/sim/sensors.h"

#include <cstdlib>
#include <tuple>

namespace marble::inline sim {
namespace {

/// A path and its reach span less than three tiles.
constexpr std::size_t max_claims_per_marble = 9 + max_loose_gems;

std::int64_t squared_distance_to_leg(Vec point, Vec from, Vec to) {
    const Vec leg = to - from;
    const std::int64_t progress = dot(point - from, leg);
    if (progress <= 0 || progress >= squared(leg)) {
        return squared(point - (progress <= 0 ? from : to));
    }
    return squared(point - from - projected(point - from, direction_of(leg)));
}

/// Returns the tile that a leg passes on its way to a diagonal neighbour; otherwise the tile where it starts.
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

void cross_tiles(World& world, Slot slot, const SweptPath& path, const Map& map, Events& events) {
    Marble& marble = world.marbles[slot];
    const auto points = path.points();
    TilePos previous = tile_under(points.front());
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
        for (const TilePos at : {tile_cut_across(points[leg - 1], points[leg]), tile_under(points[leg])}) {
            const Tile tile = map.tile(at);
            if (tile == Tile::Exit && world.exits_open && !marble.ball) {
                marble.state = MarbleState::Finished;
                marble.position = points[leg];
                marble.velocity = {};
                events.add({EventKind::Finish, slot, marble.position});
                return;
            }
            const bool counts =
                marble.ball ? tile == Tile::OrangeGoal || tile == Tile::BlueGoal : tile == Tile::Checkpoint;
            if (counts && at != previous) {
                events.add({marble.ball ? EventKind::Goal : EventKind::Checkpoint, slot, centre(at)});
            }
            previous = at;
        }
    }
}

} // namespace

Sensors::Sensors(std::size_t capacity) {
    claims_.reserve(capacity * max_claims_per_marble);
}

void Sensors::begin_tick(const World& world) {
    any_loose_ =
        std::ranges::any_of(world.loose_gems, [](const std::optional<Vec>& gem) { return gem.has_value(); });
}

void Sensors::pass(World& world, Slot slot, const SweptPath& path, const Map& map, const Tuning& tuning,
                   Events& events) {
    const Fixed reach = tuning.marble_radius + tuning.gem_radius;
    const bool collects = !world.marbles[slot].ball;
    for (std::uint16_t index = 0; any_loose_ && collects && index < max_loose_gems; ++index) {
        const std::optional<Vec>& gem = world.loose_gems[index];
        if (gem && squared(*gem - path.points().front()) <= squared(reach + max_sweep)) {
            claim(path, reach, {0, true, index, {EventKind::Gem, slot, *gem}});
        }
    }
    if (map.cell(tile_under(path.points().front())).near_prize ||
        map.cell(tile_under(path.points().back())).near_prize) {
        if (collects) {
            claim_from_tiles(world, slot, path, map, reach);
        }
        cross_tiles(world, slot, path, map, events);
    }
}

void Sensors::award(World& world, Events& events) {
    std::ranges::sort(claims_, [](const Claim& a, const Claim& b) {
        return std::tie(a.squared_distance, a.loose, a.index, a.event.marble) <
               std::tie(b.squared_distance, b.loose, b.index, b.event.marble);
    });
    for (const Claim& claim : claims_) {
        if (claim.loose && world.loose_gems[claim.index]) {
            world.loose_gems[claim.index].reset();
            events.add(claim.event);
        } else if (!claim.loose && world.tile_stages[claim.index] == 0) {
            world.tile_stages[claim.index] = 1;
            events.add(claim.event);
        }
    }
    claims_.clear();
}

void Sensors::claim(const SweptPath& path, Fixed reach, Claim claim) {
    const auto points = path.points();
    const Vec prize = claim.event.position;
    claim.squared_distance = squared(prize - points.front());
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
        claim.squared_distance =
            std::min(claim.squared_distance, squared_distance_to_leg(prize, points[leg - 1], points[leg]));
    }
    if (claim.squared_distance <= squared(reach)) {
        claims_.push_back(claim);
    }
}

void Sensors::claim_from_tiles(const World& world, Slot slot, const SweptPath& path, const Map& map,
                               Fixed reach) {
    const auto points = path.points();
    Vec low = points.front();
    Vec high = low;
    for (const Vec point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    // A pickup is half a tile in from its tile's border.
    const Fixed margin = std::max(reach - tile_size / 2, Fixed{}) + Fixed{1};
    for (int y = tile_index(low.y - margin); y <= tile_index(high.y + margin); ++y) {
        for (int x = tile_index(low.x - margin); x <= tile_index(high.x + margin); ++x) {
            const Cell& cell = map.cell({x, y});
            if (const Tile tile = world.tile(cell); info(tile).prize == Prize::Pickup) {
                const EventKind kind = tile == Tile::Gem ? EventKind::Gem : EventKind::PowerUp;
                claim(path, reach, {0, false, cell.stage_index, {kind, slot, centre({x, y})}});
            }
        }
    }
}

} // namespace marble::inline sim
