#include "common/rules/spawning.h"

#include <algorithm>
#include <cassert>

namespace marble {
namespace {

/// As a ghost, so that nobody is ever stuck in someone else.
void put_down(Marble& marble, Vec place) {
    marble = {.position = place, .state = MarbleState::Rolling, .ghost = true};
}

} // namespace

void spawn(Round& round, const Setup& setup, Slot slot, bool bot) {
    assert(!round.in_use(slot));
    const auto users = [&](Vec place) {
        int count = 0;
        for (Slot other = 0; other < round.players.size(); ++other) {
            count += round.in_use(other) && round.players[other].home == place ? 1 : 0;
        }
        return count;
    };
    const Vec home = *std::min_element(setup.start_places.begin(), setup.start_places.end(),
                                       [&](Vec a, Vec b) { return users(a) < users(b); });
    round.players[slot] = {.bot = bot, .home = home};
    put_down(round.world.marbles[slot], home);
}

void bring_back_fallen(Round& round) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Player& player = round.players[slot];
        Marble& marble = round.world.marbles[slot];
        if (marble.state == MarbleState::Falling && player.falling_for++ >= respawn_time) {
            player.falling_for = {};
            put_down(marble, player.home);
        }
    }
}

} // namespace marble
