#include "common/rules/tile_timers.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

// A tile's stage goes up on a shared beat and not in every tick, so that it seldom shows in a snapshot.

/// Crumbling floor goes after five beats, and is back eight later.
constexpr Ticks crumbling_beat{20};
constexpr std::uint8_t crumbling_stages = 14;
constexpr Ticks power_up_beat = std::chrono::seconds{2};
constexpr std::uint8_t power_up_stages = 6;

void age(Round& round, const std::vector<std::uint16_t>& tiles, Ticks beat, std::uint8_t stages) {
    if (round.played() % beat != Ticks{}) {
        return;
    }
    for (const std::uint16_t tile : tiles) {
        std::uint8_t& stage = round.world.tile_stages[tile];
        stage = stage == 0 || stage + 1 >= stages ? 0 : static_cast<std::uint8_t>(stage + 1);
    }
}

} // namespace

void reset_tiles(Round& round, const Setup& setup) {
    std::ranges::fill(round.world.tile_stages, 0);
    if (!setup.rules.power_ups) {
        for (const std::uint16_t tile : setup.layout->power_ups) {
            round.world.tile_stages[tile] = 1; // It counts as taken.
        }
    }
}

void update_tile_timers(Round& round, const Setup& setup) {
    age(round, setup.layout->crumbling, crumbling_beat, crumbling_stages);
    if (setup.rules.power_ups) {
        age(round, setup.layout->power_ups, power_up_beat, power_up_stages);
    }
    for (const Marble& marble : round.world.marbles) {
        const Cell& cell = setup.map().cell(tile_under(marble.position));
        if (marble.state == MarbleState::Rolling && !marble.ball && marble.air == 0 &&
            cell.tile == Tile::Crumbling && round.world.tile_stages[cell.stage_index] == 0) {
            round.world.tile_stages[cell.stage_index] = 1;
        }
    }
}

} // namespace marble::inline rules
