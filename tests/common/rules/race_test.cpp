#include "common/rules/advance.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"
#include "tests/support/rink.h"

#include <set>

namespace marble {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

struct Race {
    explicit Race(std::string_view level, Slot people = 1, Slot bots = 0)
        : setup(level_from(level), *find_mode("race"), {}, max_players) {
        for (Slot slot = 0; slot < people + bots; ++slot) {
            record.arrivals.push_back({slot, slot >= people});
        }
    }

    void run(Ticks time) {
        for (Ticks done{}; done < time; ++done) {
            advance(round, setup, record, work);
            record.arrivals.clear();
            record.departures.clear();
        }
    }

    /// How long it took.
    template <typename Condition>
    Ticks run_until(Condition condition) {
        Ticks took{};
        for (; !condition() && took < 100s; ++took) {
            run(Ticks{1});
        }
        return took;
    }
    Ticks run_to(Phase phase) {
        return run_until([&] { return round.phase == phase; });
    }
    Ticks run_to(MarbleState state) {
        return run_until([&] { return marble(0).state == state; });
    }

    Marble& marble(Slot slot) { return round.world.marbles[slot]; }

    Setup setup;
    Round round{setup, Tick{0xffff'ff00}};
    TickRecord record{max_players};
    Workspace work{max_players};
};

TEST(Race, WaitsForAPlayerThenCountsDownPlaysAndShowsResults) {
    Race race{"S_E\n@5@x@", 0};
    race.run(30s);
    EXPECT_EQ(race.round.phase, Phase::Waiting);
    race.record.arrivals.push_back({3, false});
    EXPECT_EQ(race.run_to(Phase::Countdown), 1s);
    EXPECT_EQ(race.run_to(Phase::Playing), 3s);
    EXPECT_EQ(race.run_to(Phase::Results), 5s);
    EXPECT_EQ(race.run_until([&] { return is_done(race.round); }), results_time);
}

TEST(Race, NobodyMovesBeforeTheStart) {
    Race race{"S___E"};
    race.record.inputs[0] = steering(100, 0);
    race.run_to(Phase::Playing);
    EXPECT_EQ(race.marble(0).position, centre({0, 0}));
    race.run(Ticks{1});
    EXPECT_GT(race.marble(0).position.x, 16_px);
}

TEST(Race, AGemGivesTenAndTheExitAHundredAndTwentyFiveForEachWholeSecondLeft) {
    Race race{"So_oE\n@30@x@"};
    race.run_to(Phase::Playing);
    race.run(2s);
    race.record.inputs[0] = steering(100, 0);
    const Ticks rolled = race.run_to(Phase::Results);
    ASSERT_LT(rolled, 1s);
    EXPECT_EQ(race.round.players[0].finish_time, 2s + rolled);
    EXPECT_EQ(race.round.players[0].score, 2 * 10 + 100 + 27 * 25);
}

TEST(Race, WhoFallsComesBackAtTheStartAfterASecondAndKeepsTheirScore) {
    Race race{"So..E"};
    race.record.inputs[0] = steering(100, 0);
    race.run_to(MarbleState::Falling);
    EXPECT_EQ(race.run_to(MarbleState::Rolling), 1s);
    EXPECT_EQ(race.marble(0).position, centre({0, 0}));
    EXPECT_EQ(race.marble(0).velocity, Vec{});
    EXPECT_EQ(race.round.players[0].score, 10);
}

TEST(Race, WhoFallsComesBackAtTheirLastCheckpoint) {
    Race race{"S_C_C_..E"};
    race.record.inputs[0] = steering(100, 0);
    race.run_to(MarbleState::Falling);
    race.run_to(MarbleState::Rolling);
    EXPECT_EQ(race.marble(0).position, centre({4, 0}));
}

TEST(Race, GoesOnWhileAPersonIsStillOnTheWay) {
    Race race{"S_E\n...\nS_E\n@20@x@", 2};
    race.record.inputs[1] = steering(100, 0);
    race.run_to(Phase::Playing);
    EXPECT_EQ(race.run_to(Phase::Results), 20s);
    EXPECT_THAT(standings(race.round), ElementsAre(1, 0));
}

TEST(Race, DoesNotKeepPeopleWaitingForBots) {
    Race race{"S_E\n...\nS_E", 1, 1};
    race.record.inputs[0] = steering(100, 0);
    race.run_to(MarbleState::Finished);
    EXPECT_EQ(race.run_to(Phase::Results), 5s);
}

TEST(Race, OfTwoEqualScoresTheEarlierFinishIsAhead) {
    Race race{"S__E\n....\n.S_E", 2};
    race.record.inputs[0] = race.record.inputs[1] = steering(100, 0);
    race.run_to(Phase::Results);
    ASSERT_EQ(race.round.players[0].score, race.round.players[1].score);
    EXPECT_THAT(standings(race.round), ElementsAre(1, 0));
}

TEST(Race, ALateJoinerStartsAtOnceAndInheritsNothingWithTheSlot) {
    Race race{"#So__#E", 2};
    race.record.inputs[0] = steering(100, 0);
    race.run_to(Phase::Playing);
    race.run(2s);
    ASSERT_EQ(race.round.players[0].score, 10);
    race.record.inputs[0] = {};
    race.record.departures.push_back(0);
    race.record.arrivals.push_back({0, false});
    race.run(Ticks{1});
    EXPECT_EQ(race.round.phase, Phase::Playing);
    EXPECT_EQ(race.round.players[0].score, 0);
    EXPECT_EQ(race.marble(0).position, centre({1, 0}));
}

TEST(Race, WhenEveryoneLeavesACountdownStopsAndPlayEnds) {
    for (const auto& [during, then] :
         {std::pair{Phase::Countdown, Phase::Waiting}, {Phase::Playing, Phase::Results}}) {
        Race race{"S_E"};
        race.run_to(during);
        race.record.departures.push_back(0);
        race.run(Ticks{1});
        EXPECT_EQ(race.round.phase, then);
    }
}

TEST(Race, PlayersGetPlacesOfTheirOwnWhereThereIsRoom) {
    Race race{"_______\n_______\n___S___\n_______\n______E", 16};
    race.run(Ticks{1});
    std::set<std::pair<Fixed, Fixed>> places;
    for (Slot slot = 0; slot < 16; ++slot) {
        places.emplace(race.marble(slot).position.x, race.marble(slot).position.y);
    }
    EXPECT_EQ(places.size(), 16);
}

TEST(Race, AFullArenaComingBackOnOneTickOnATinyLevelSortsItselfOut) {
    Race race{"###\n.SE\n###", max_players};
    std::fill(race.record.inputs.begin(), race.record.inputs.end(), steering(-100, 0));
    race.run_to(MarbleState::Falling);
    race.run_to(MarbleState::Rolling);
    for (Slot slot = 0; slot < max_players; ++slot) {
        ASSERT_EQ(race.marble(slot).position, centre({1, 1}));
    }
    std::fill(race.record.inputs.begin(), race.record.inputs.end(), steering(100, 0));
    EXPECT_LT(race.run_to(Phase::Results), 1s);
    EXPECT_TRUE(race.round.players[max_players - 1].finish_time);
}

TEST(Modes, EveryModeThatALevelMayNameHasRulesAndTheReverse) {
    EXPECT_EQ(all_modes().size(), mode_needs.size());
    for (const ModeNeeds& needs : mode_needs) {
        EXPECT_NE(find_mode(needs.mode), nullptr) << needs.mode;
    }
}

TEST(Checksum, ChangesWithEveryPartOfTheRound) {
    Race race{"SoE"};
    race.run(Ticks{1});
    const std::vector<void (*)(Round&)> changes{
        [](Round& round) { round.tick = round.tick.next(); },
        [](Round& round) { round.phase = Phase::Results; },
        [](Round& round) { ++round.phase_age; },
        [](Round& round) { round.world.tile_stages[0] = 1; },
        [](Round& round) { ++round.world.marbles[0].position.y.units; },
        [](Round& round) { ++round.world.marbles[0].velocity.x.units; },
        [](Round& round) { round.world.marbles[0].state = MarbleState::Falling; },
        [](Round& round) { ++round.world.marbles[0].mass; },
        [](Round& round) { round.world.marbles[0].ghost = false; },
        [](Round& round) { round.players[0].bot = true; },
        [](Round& round) { round.players[0].input.button = true; },
        [](Round& round) { ++round.players[0].score; },
        [](Round& round) { ++round.players[0].home.x.units; },
        [](Round& round) { ++round.players[0].falling_for; },
        [](Round& round) { round.players[0].finish_time = Ticks{}; },
    };
    std::set<std::uint64_t> sums{checksum(race.round)};
    for (const auto change : changes) {
        Round changed = race.round;
        change(changed);
        sums.insert(checksum(changed));
    }
    EXPECT_EQ(sums.size(), changes.size() + 1);
}

} // namespace
} // namespace marble
