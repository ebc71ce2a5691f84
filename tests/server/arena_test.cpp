#include "server/core/input_buffer.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> names(const Arena& arena) {
    std::vector<std::string> names;
    for (const RosterEntry& entry : arena.roster().entries) {
        names.push_back(entry.name);
    }
    return names;
}

void play_to(Phase phase, Arena& arena, Slot person) {
    for (int tick = 0; tick < 10'000 && arena.round().phase != phase; ++tick) {
        arena.set_input(person, {});
        arena.tick();
        if (is_done(arena.round())) {
            arena.begin_next_round();
        }
    }
    ASSERT_EQ(arena.round().phase, phase);
}

TEST(Arena, BotsFillItOnlyWhilePeopleAreThereAndGiveWayToThem) {
    ServerConfig config = config_for({"S_E"}, 3);
    config.players_per_arena = 3;
    Arena arena{config, 1};
    EXPECT_THAT(names(arena), IsEmpty());
    const Slot ada = arena.seat({"Ada"});
    EXPECT_THAT(names(arena), ElementsAre("Ada", "Agate", "Basalt"));
    play_to(Phase::Playing, arena, ada);

    const Slot bob = arena.seat({"Bob"});
    EXPECT_THAT(names(arena), ElementsAre("Ada", "Agate", "Bob"));
    arena.set_input(bob, {});
    arena.tick();
    EXPECT_FALSE(arena.round().players[bob].bot);

    arena.unseat(ada);
    EXPECT_THAT(names(arena), ElementsAre("Basalt", "Agate", "Bob"));
    arena.unseat(bob);
    EXPECT_THAT(names(arena), IsEmpty());
    arena.tick();
    EXPECT_EQ(arena.round().phase, Phase::Waiting);
}

TEST(Arena, DoesNotStartWhileItsOnlyPersonIsLoading) {
    Arena arena{config_for({"S_E"}, 4), 1};
    arena.seat({"Ada"});
    for (int tick = 0; tick < 1000; ++tick) {
        arena.tick();
    }
    EXPECT_EQ(arena.round().phase, Phase::Waiting);
}

TEST(Arena, WhoComesDuringTheResultsPlaysTheNextRound) {
    Arena arena{config_for({"S_E\n@1@x@"}), 1};
    play_to(Phase::Results, arena, arena.seat({"Ada"}));
    const Slot bob = arena.seat({"Bob"});
    arena.set_input(bob, {});
    arena.tick();
    EXPECT_FALSE(arena.round().in_use(bob));
    play_to(Phase::Countdown, arena, bob);
    EXPECT_TRUE(arena.round().in_use(bob));
}

TEST(Arena, ResultsStandWhenPeopleLeaveOrBotsGiveWay) {
    Arena arena{config_for({"S_#E\n@1@x@"}, 3), 1};
    const Slot ada = arena.seat({"Ada"});
    const Slot bob = arena.seat({"Bob"});
    arena.set_input(bob, {});
    play_to(Phase::Results, arena, ada);
    const Round results = arena.round();
    arena.seat({"Cy"});
    arena.unseat(bob);
    arena.tick();
    EXPECT_EQ(arena.round().world, results.world);
    EXPECT_THAT(names(arena), ElementsAre("Ada", "Agate", "Bob", "Cy"));
    play_to(Phase::Waiting, arena, ada);
    EXPECT_THAT(names(arena), ElementsAre("Ada", "Agate", "Cy"));
}

TEST(Arena, NamesAreCleanedAndLookAlikesAreVisiblyRenamed) {
    Arena arena{config_for({"S_E"}), 1};
    for (const char* name :
         {"Ada", "a\u200bd A", "", "\x1b\n", "Twenty characters ok", "Twenty characters ok!"}) {
        arena.seat({name});
    }
    EXPECT_THAT(names(arena), ElementsAre("Ada", "ad A (2)", "Player", "Player (2)", "Twenty characters ok",
                                          "Twenty character (2)"));
}

TEST(InputBuffer, RepeatsTheLastInputForAQuarterOfASecondAndThenLetsGo) {
    InputBuffer buffer;
    buffer.put(Tick{1}, steering(5, 5), Tick{1});
    EXPECT_EQ(buffer.take(Tick{1}).guesses, 0);
    for (std::uint32_t tick = 2; tick < 40; ++tick) {
        const auto [input, guesses] = buffer.take(Tick{tick});
        EXPECT_EQ(guesses, 1);
        EXPECT_EQ(input, tick <= 26 ? steering(5, 5) : Input{}) << tick;
    }
}

TEST(InputBuffer, ATickPlayedOnAPromiseIsAGuessUnlessLaterInputBearsItOut) {
    InputBuffer buffer;
    buffer.put(Tick{1}, steering(5, 5), Tick{1});
    buffer.promise(Tick{1}, steering(5, 5));
    int guesses = 0;
    for (std::uint32_t tick = 1; tick < 200; ++tick) {
        if (tick == 5) { // Tick 2 was as promised, tick 3 was not, and tick 4 never comes.
            buffer.put(Tick{2}, steering(5, 5), Tick{tick});
            buffer.put(Tick{3}, steering(9, 9), Tick{tick});
        }
        if (tick >= 5) {
            buffer.put(Tick{tick}, {}, Tick{tick});
        }
        guesses += buffer.take(Tick{tick}).guesses;
    }
    EXPECT_EQ(guesses, 2);
}

TEST(InputBuffer, InputThatRivalsMayHaveSeenCannotBeTakenBack) {
    InputBuffer buffer;
    buffer.put(Tick{2}, steering(1, 0), Tick{1});
    buffer.put(Tick{4}, steering(4, 0), Tick{1});
    EXPECT_EQ(buffer.upcoming(Tick{1}), steering(1, 0)) << "what follows a gap is not shown";
    buffer.put(Tick{2}, steering(-1, 0), Tick{2});
    EXPECT_EQ(buffer.take(Tick{2}).input, steering(1, 0));
}

TEST(InputBuffer, DropsInputForFarTicksAndGuessesFromLateInput) {
    InputBuffer buffer;
    buffer.put(Tick{10} + InputBuffer::horizon, steering(1, 1), Tick{10});
    EXPECT_EQ(buffer.take(Tick{10}).input, Input{});
    buffer.put(Tick{9}, steering(2, 2), Tick{11});
    buffer.put(Tick{8}, steering(3, 3), Tick{11});
    EXPECT_EQ(buffer.take(Tick{11}).input, steering(2, 2));
}

TEST(Arena, BotsBeyondTheRationOfSearchesStillFindTheirWay) {
    Arena arena{
        config_for({"############\n#SSSS______#\n#SSSS______#\n#########__#\n#ooooo_____#\n#ooooo_____#\n"
                    "############\n---\nmodes = [\"gems\"]\n"},
                   9),
        1};
    const Slot watcher = arena.seat({.name = "Ada", .spectating = true});
    std::set<Slot> arrived;
    for (Ticks tick{}; tick < std::chrono::seconds{20}; ++tick) {
        arena.tick();
        for (Slot slot = 0; slot < max_players; ++slot) {
            if (slot != watcher && arena.round().world.marbles[slot].position.y > tile_size * 4) {
                arrived.insert(slot);
            }
        }
    }
    EXPECT_EQ(arrived.size(), 9);
}

} // namespace
} // namespace marble::test
