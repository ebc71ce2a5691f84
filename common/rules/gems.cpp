// Gems: take the most. They come back cluster by cluster, and a fall spills some for the others.
#include "common/base/random.h"
#include "common/level/start_places.h"
#include "common/rules/modes.h"
#include "common/rules/scoring.h"
#include "common/rules/spawning.h"
#include "common/rules/teams.h"
#include "common/sim/decks.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline rules {
namespace {

constexpr Ticks regrowth_interval{120};
/// One cluster comes back at a time for each so many players.
constexpr std::size_t players_per_cluster = 4;
constexpr std::int32_t most_spilled = 10;
constexpr int spill_tiles = 4;

bool is_in_reach_of_anyone(const Round& round, Vec place, Fixed reach) {
    return std::any_of(round.world.marbles.begin(), round.world.marbles.end(), [&](const Marble& marble) {
        return marble.state == MarbleState::Rolling && squared(marble.position - place) <= squared(reach);
    });
}

/// Regrows the cluster that lacks the largest share of its gems. The clock decides among equals, so that they
/// take turns.
void regrow_a_cluster(Round& round, const Setup& setup) {
    std::vector<std::uint8_t>& stages = round.world.tile_stages;
    const std::vector<std::uint16_t>* neediest = nullptr;
    std::pair<std::size_t, std::uint64_t> most;
    for (const std::vector<std::uint16_t>& cluster : setup.layout->gem_clusters) {
        const auto taken = std::ranges::count_if(cluster, [&](auto gem) { return stages[gem] != 0; });
        const std::size_t share = taken == 0 ? 0 : static_cast<std::size_t>(taken) * 100 / cluster.size();
        if (share < most.first) {
            continue;
        }
        const std::pair need{
            share, scramble(static_cast<std::uint64_t>(round.played().count()) * 4096 + cluster.front())};
        if (neediest == nullptr || need > most) {
            neediest = &cluster;
            most = need;
        }
    }
    for (std::size_t gem = 0; neediest != nullptr && gem < neediest->size(); ++gem) {
        stages[(*neediest)[gem]] = 0;
    }
}

void drop_gem(Round& round, const Setup& setup, TilePos tile, std::int32_t& left) {
    auto& loose = round.world.loose_gems;
    const Tile ground = round.world.tile(setup.map().cell(tile));
    const bool bare = info(ground).prize != Prize::Pickup && ground != Tile::Crumbling &&
                      bears_marbles(surface_below_decks(setup.map(), round.world, centre(tile)));
    const auto place = bare && left > 0 ? resting_place(setup.map(), setup.tuning, tile) : std::nullopt;
    if (!place || std::find(loose.begin(), loose.end(), place) != loose.end() ||
        is_in_reach_of_anyone(round, *place, setup.tuning.marble_radius + setup.tuning.gem_radius)) {
        return;
    }
    // With no room left, one that nobody has come for makes way.
    const auto room = std::find(loose.begin(), loose.end(), std::nullopt);
    (room != loose.end() ? *room
                         : loose[static_cast<std::size_t>(round.played().count() + left) % loose.size()]) =
        place;
    --left;
}

/// Spills a third of the player's gems on the floor around the place of the fall, nearest first.
void spill(Round& round, const Setup& setup, const Event& fall) {
    std::int32_t left = std::min((round.players[fall.marble].score + 2) / 3, most_spilled);
    award_with_team(round, setup, fall.marble, -left);
    const TilePos middle = tile_under(fall.position);
    for (int steps = 1; steps <= spill_tiles; ++steps) {
        for (int y = -steps; y <= steps; ++y) {
            const int x = steps - std::abs(y);
            drop_gem(round, setup, {middle.x - x, middle.y + y}, left);
            drop_gem(round, setup, {middle.x + x, middle.y + y}, left);
        }
    }
}

void judge(Round& round, const Setup& setup, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Gem) {
            award_with_team(round, setup, event.marble, 1);
        } else if (event.kind == EventKind::Fall) {
            spill(round, setup, event);
        }
    }
    if (round.played() % regrowth_interval == Ticks{}) {
        for (std::size_t served = 0; served < round.count_players(); served += players_per_cluster) {
            regrow_a_cluster(round, setup);
        }
    }
    balance_teams(round, setup);
    bring_back_fallen(round);
}

} // namespace

Mode gems_mode() {
    return {.name = "gems",
            .title = "Gems",
            .aim = "Take the most gems, and do not fall with them",
            .scoring = "Each gem counts 1. A fall spills a third of yours, ten at most.",
            .admit = admit_to_side,
            .judge = judge,
            .ends_at = at_limit};
}

} // namespace marble::inline rules
