// Teams in the modes that are otherwise played alone.
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// The even slots play for Orange.
struct Teams : RoundFixture {
    explicit Teams(std::string_view mode, Slot people = 4, Slot bots = 0)
        : RoundFixture(mode, "S_______S\n_o_______\n____+____\n_________\n_________\nS___H___S\n@60@x@",
                       people, bots, {.teams = true}) {
        run_to(Phase::Playing);
    }
};

TEST(Teams, ARaceHasNone) {
    EXPECT_FALSE((RoundFixture{"race", "S_E", 2, 0, {.teams = true}}.setup.has_teams()));
}

TEST(Teams, AreLevelledAgainWhenSomeoneLeavesInTheCountdown) {
    RoundFixture sumo{"sumo", "S___+___S\n@60@x@", 3, 0, {.teams = true}};
    sumo.run_to(Phase::Countdown);
    sumo.leave(1);
    EXPECT_NE(sumo.player(0).team, sumo.player(2).team);
}

TEST(Teams, AGemCountsForTheTeamUntilItIsSpilled) {
    Teams gems{"gems"};
    gems.put(3, {48, 48});
    gems.run(Ticks{1});
    EXPECT_THAT(gems.round.goals, ElementsAre(0, 1));
    EXPECT_EQ(gems.winner(), Winner{Team::Blue});
    gems.put(3, {-8, 80});
    gems.run(Ticks{1});
    EXPECT_THAT(gems.round.goals, ElementsAre(0, 0));
}

TEST(Teams, PointsOnTheHillAddUpAndStayWhenTheirPlayerLeaves) {
    Teams hill{"hill"};
    hill.put(0, {144, 176});
    hill.put(2, {174, 176});
    hill.run(1s);
    EXPECT_THAT(hill.round.goals, ElementsAre(10, 0));
    hill.leave(0);
    EXPECT_THAT(hill.round.goals, ElementsAre(10, 0));
}

TEST(Teams, ABotThatChangesSidesLeavesItsPointsBehind) {
    Teams hill{"hill", 0, 4};
    hill.put(2, {144, 176});
    hill.run(Ticks{50});
    hill.leave(1);
    hill.leave(3);
    EXPECT_EQ(hill.player(2).team, Team::Blue);
    EXPECT_EQ(hill.player(2).score, 0);
    EXPECT_THAT(hill.round.goals, ElementsAre(4, 0));
}

TEST(Teams, ASumoBoutEndsWhenOneTeamIsLeftAndAMatesFallGivesNothing) {
    Teams sumo{"sumo", 6};
    sumo.round.touches[4] = Touch{0, {}};
    sumo.round.touches[1] = Touch{2, {}};
    for (const Slot slot : std::array<Slot, 3>{4, 1, 3}) {
        sumo.put(slot, {-40, 40.0 * slot});
    }
    sumo.run(Ticks{1});
    EXPECT_FALSE(sumo.round.bout.decided_at);
    sumo.put(5, {-8, 80});
    sumo.run(Ticks{1});
    EXPECT_THAT(sumo.round.goals, ElementsAre(1, 0));
    EXPECT_EQ(sumo.player(0).score, 100);
    EXPECT_EQ(sumo.player(2).score, 110);
}

} // namespace
} // namespace marble::test
