#include "common/rules/spawning.h"

#include "common/rules/tile_timers.h"

#include <algorithm>
#include <limits>

namespace marble::inline rules {
namespace {

struct Neighbours {
    int sharing = 0;
    std::int64_t nearest_squared = std::numeric_limits<std::int64_t>::max();
};

Neighbours neighbours(const Round& round, Slot slot, Vec place) {
    Neighbours found;
    for (Slot rival = 0; rival < round.players.size(); ++rival) {
        if (rival != slot && round.in_use(rival)) {
            if (round.players[rival].home == place) {
                ++found.sharing;
            }
            found.nearest_squared =
                std::min(found.nearest_squared, squared(round.players[rival].home - place));
        }
    }
    return found;
}

/// `rank(index)` is least for the best place.
template <typename Rank>
void spawn_on_best(Round& round, std::span<const Vec> places, Slot slot, Rank rank) {
    std::size_t best = 0;
    auto best_rank = rank(best);
    for (std::size_t place = 1; place < places.size(); ++place) {
        if (const auto place_rank = rank(place); place_rank < best_rank) {
            best = place;
            best_rank = place_rank;
        }
    }
    round.players[slot].home = places[best];
    send_home(round, slot);
}

} // namespace

void send_home(Round& round, Slot slot) {
    Player& player = round.players[slot];
    // As a ghost, so that nobody is ever stuck in someone else.
    round.world.marbles[slot] = {.position = player.home, .state = MarbleState::Rolling, .ghost = true};
    round.touches[slot].reset();
    player.power = Power::None;
    player.dashed_at.reset();
    player.hovering = false;
}

void spawn_among(Round& round, std::span<const Vec> places, Slot slot) {
    spawn_on_best(round, places, slot,
                  [&](std::size_t place) { return neighbours(round, slot, places[place]).sharing; });
}

void spawn_apart(Round& round, const Setup& setup, Slot slot) {
    const MapData& layout = *setup.layout;
    spawn_on_best(round, layout.start_places, slot, [&](std::size_t place) {
        const auto [sharing, nearest_squared] = neighbours(round, slot, layout.start_places[place]);
        return std::tuple{sharing, place >= layout.marked_starts, -nearest_squared};
    });
}

bool has_fallen_away(const Round& round, Slot slot) {
    return round.world.marbles[slot].state == MarbleState::Falling &&
           round.played() - round.players[slot].fell_at.value_or(Ticks{}) >= respawn_time;
}

void bring_back_fallen(Round& round) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (has_fallen_away(round, slot)) {
            send_home(round, slot);
        }
    }
}

bool is_bout_over(const Round& round) {
    return round.bout.decided_at && round.played() - *round.bout.decided_at >= bout_linger;
}

void begin_next_bout(Round& round, const Setup& setup) {
    round.bout = {.number = round.bout.number + 1, .begins_at = round.played() + bout_hold};
    reset_tiles(round, setup);
    round.world.brink = round.world.cracks = World::no_brink;
    round.world.clock = {};
    round.world.channels = {};
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot)) {
            send_home(round, slot);
        }
    }
}

} // namespace marble::inline rules
