#include "tests/support/round_fixture.h"

#include <set>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

struct Race : RoundFixture {
    explicit Race(std::string_view level, Slot people = 1, Slot bots = 0)
        : RoundFixture("race", level, people, bots) {}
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

TEST(Race, TheOthersGetFifteenSecondsOnceTheFirstIsHomeEvenIfThatOneLeaves) {
    Race race{"S_E\n...\nS_E\n@60@x@", 2};
    race.record.inputs[1] = steering(100, 0);
    race.run_to(MarbleState::Finished, 1);
    EXPECT_THAT(standings(race.round, race.setup), ElementsAre(1, 0));
    race.record.departures.push_back(1);
    EXPECT_EQ(race.run_to(Phase::Results), 15s);
}

TEST(Race, TheGraceTimeDoesNotOutlastTheTimeLimit) {
    Race race{"S_E\n...\nS_E\n@10@x@", 2};
    race.record.inputs[1] = steering(100, 0);
    race.run_to(Phase::Playing);
    EXPECT_EQ(race.run_to(Phase::Results), 10s);
    EXPECT_EQ(race.winner(), Winner{Slot{1}});
}

TEST(Race, LiveStandingsGoByTheWayThatIsLeftAndNotAsTheCrowFlies) {
    Race race{"SS____\n#####_\nE_____", 3};
    race.run_to(Phase::Playing);
    race.put(0, {16, 16});
    race.put(1, {176, 80});
    race.put(2, {140, 16});
    race.player(0).score = 50;
    EXPECT_THAT(standings(race.round, race.setup), ElementsAre(1, 2, 0));
}

TEST(Race, ADeadHeatAndARaceInWhichNobodyScoresAreDraws) {
    for (const int push : {100, 0}) {
        Race race{"S_E\n...\nS_E\n@5@x@", 2};
        race.record.inputs[0] = race.record.inputs[1] = steering(push, 0);
        race.run_to(Phase::Results);
        EXPECT_EQ(race.winner(), std::nullopt);
    }
}

TEST(Race, TheFirstPlacesAroundALoneStartAreNoNearerToTheExit) {
    Race race{"_________E\n_________E\n___S_____E\n_________E\n_________E", 5};
    race.run(Ticks{1});
    for (Slot slot = 0; slot < 5; ++slot) {
        EXPECT_EQ(race.marble(slot).position.x, 112_px);
    }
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
    EXPECT_THAT(standings(race.round, race.setup), ElementsAre(1, 0));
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

} // namespace
} // namespace marble::test
