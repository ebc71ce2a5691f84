// A round with no server, for trying the rules.
#pragma once

#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "common/rules/standings.h"
#include "tests/support/physics_fixture.h"

#include <functional>
#include <string_view>

namespace marble::test {

struct RoundFixture {
    /// The people get the first slots, and the bots those after them. Nobody steers unless the test does.
    RoundFixture(std::string_view mode, std::string_view level, Slot people = 1, Slot bots = 0,
                 const Rules& rules = {});

    void run(Ticks time);
    /// Runs until the condition holds, and returns how long that took, or 100 s if it never does.
    Ticks run_until(const std::function<bool()>& condition);
    Ticks run_to(Phase phase);
    Ticks run_to(MarbleState state, Slot slot = 0);

    void join(Slot slot, bool bot = false);
    void leave(Slot slot);
    /// Puts a marble there, solid, in px and px per tick.
    void put(Slot slot, Px position, Px velocity = {});

    Marble& marble(Slot slot) { return round.world.marbles[slot]; }
    Player& player(Slot slot) { return round.players[slot]; }
    Tile tile(TilePos at) const { return round.world.tile(setup.map().cell(at)); }
    std::optional<Winner> winner() const { return marble::winner(round, setup); }
    int count(EventKind kind) const;

    Setup setup;
    Round round{setup, Tick{0xffff'ff00}};
    TickRecord record{max_players};
    Workspace work{setup.marbles()};
    /// The events of all ticks so far.
    std::vector<Event> events;
};

} // namespace marble::test
