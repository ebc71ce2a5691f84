#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

using testing::ElementsAre;

struct Football : RoundFixture {
    explicit Football(Slot people, Slot bots = 0)
        : RoundFixture("football", "###########\n#_1_____2_#\n[_1__B__2_]\n#_1_____2_#\n#####.#####\n@10@x@",
                       people, bots) {
        run_to(Phase::Playing);
    }

    void score_for(Team team) {
        const bool right = team == Team::Orange;
        put(round.ball(), {right ? 300.0 : 52.0, 80}, {right ? 5.0 : -5.0, 0});
        run_until([&] { return round.bout.decided_at.has_value(); });
    }

    /// Returns the sizes of Orange and of Blue.
    std::array<int, 2> count_sides(bool with_bots = true) {
        std::array<int, 2> sides{};
        for (const Slot slot : standings(round, setup)) {
            if (with_bots || !player(slot).bot) {
                ++sides[index(player(slot).team)];
            }
        }
        return sides;
    }
};

TEST(Football, TeamsAreLevelInNumberAndInPeopleAndLineUpAlike) {
    Football football{2, 4};
    EXPECT_THAT(football.count_sides(), ElementsAre(3, 3));
    EXPECT_THAT(football.count_sides(false), ElementsAre(1, 1));
    Fixed sum{};
    for (Slot slot = 0; slot < 6; ++slot) {
        sum = sum + football.marble(slot).position.x - 176_px;
    }
    EXPECT_EQ(sum, Fixed{});
}

TEST(Football, TheBallIsLightAndLeavesFasterThanWhatHitIt) {
    Football football{1};
    football.put(0, {140, 80}, {3, 0});
    football.run_until([&] { return football.count(EventKind::MarbleBump) == 1; });
    EXPECT_GT(football.marble(football.round.ball()).velocity.x, 3.8_px);
    EXPECT_GT(football.marble(0).velocity.x, 1_px);
}

TEST(Football, AGoalCountsOnceForItsScorerAndIsFollowedByAKickOff) {
    Football football{2};
    football.put(football.round.ball(), {270, 80});
    football.put(0, {240, 80}, {4, 0});
    football.put(1, {176, 48});
    football.run_until([&] { return football.round.bout.decided_at.has_value(); });
    EXPECT_EQ(football.player(0).score, 1);
    EXPECT_EQ(football.run_until([&] { return !football.round.in_motion(); }), 2s);
    EXPECT_THAT(football.round.goals, ElementsAre(1, 0));
    EXPECT_EQ(football.marble(football.round.ball()).position, centre({5, 2}));
    EXPECT_EQ(football.marble(0).position, centre({2, 2}));
}

TEST(Football, AnOwnGoalCountsForTheOtherTeamAndForNoPlayer) {
    Football football{2};
    football.round.touches[football.round.ball()] = Touch{0, {}};
    football.score_for(Team::Blue);
    EXPECT_THAT(football.round.goals, ElementsAre(0, 1));
    EXPECT_EQ(football.player(0).score + football.player(1).score, 0);
}

TEST(Football, APlayerInAGoalScoresNothingAndABallAtTopSpeedDoes) {
    Football football{2};
    football.put(0, {316, 80}, {1, 0});
    football.run(Ticks{10});
    EXPECT_THAT(football.round.goals, ElementsAre(0, 0));
    football.put(1, {176, 48});
    football.put(0, {176, 112});
    football.put(football.round.ball(), {50, 80}, {-20, 0});
    football.run(Ticks{3});
    EXPECT_THAT(football.round.goals, ElementsAre(0, 1));
}

TEST(Football, WithALeadItEndsOnTime) {
    Football football{2};
    football.score_for(Team::Orange);
    football.run_to(Phase::Results);
    EXPECT_EQ(football.round.played(), 10s);
    EXPECT_EQ(football.winner(), Winner{Team::Orange});
}

TEST(Football, ALevelScoreLeadsToOvertimeWhichTheFirstGoalEnds) {
    Football football{2};
    football.run(12s);
    ASSERT_EQ(football.round.phase, Phase::Playing);
    football.score_for(Team::Blue);
    EXPECT_EQ(football.run_to(Phase::Results), 2s);
    EXPECT_EQ(football.winner(), Winner{Team::Blue});
}

TEST(Football, AnEqualiserOnTheWhistleLeadsToOvertimeAndThatToADraw) {
    Football football{2};
    football.score_for(Team::Orange);
    football.run(Ticks{990} - football.round.played());
    football.score_for(Team::Blue);
    football.run_to(Phase::Results);
    EXPECT_EQ(football.round.played(), 20s);
    EXPECT_EQ(football.winner(), std::nullopt);
}

TEST(Football, ABallThatFallsComesBackToItsSpot) {
    Football football{2};
    football.put(football.round.ball(), {176, 120}, {0, 3});
    football.run_to(MarbleState::Falling, football.round.ball());
    EXPECT_LT(football.run_to(MarbleState::Rolling, football.round.ball()), 1500ms);
    EXPECT_EQ(football.marble(football.round.ball()).position, centre({5, 2}));
}

TEST(Football, ALateJoinerGoesToTheSmallerTeamOrElseToTheOneThatIsBehind) {
    Football football{2};
    football.score_for(Team::Orange);
    football.join(2);
    EXPECT_EQ(football.player(2).team, Team::Blue);
    football.join(3);
    EXPECT_EQ(football.player(3).team, Team::Orange);
}

TEST(Football, ABotChangesSidesAtOnceAndAPersonAtTheKickOffOrWhenASideIsEmpty) {
    Football with_bots{2, 2};
    with_bots.record.departures = {1, 3};
    with_bots.run(Ticks{1});
    EXPECT_THAT(with_bots.count_sides(), ElementsAre(1, 1));
    EXPECT_EQ(with_bots.player(0).team, Team::Orange);

    Football people{6};
    people.record.departures = {1, 3};
    people.run(1s);
    EXPECT_THAT(people.count_sides(), ElementsAre(3, 1));
    people.score_for(Team::Orange);
    people.run(2s);
    EXPECT_THAT(people.count_sides(), ElementsAre(2, 2));
    people.run(2s);
    people.record.departures = {4, 5};
    people.run(Ticks{1});
    EXPECT_THAT(people.count_sides(), ElementsAre(1, 1));
}

TEST(Football, FourMarblesCannotSqueezeTheBallOutOfACorner) {
    Football football{4};
    football.put(football.round.ball(), {44, 44});
    for (Slot slot = 0; slot < 4; ++slot) {
        football.put(slot, {70.0 + 26 * slot, 50.0 + 6 * slot});
        football.record.inputs[slot] = {-100, -70, true};
    }
    for (int tick = 0; tick < 1000 && !football.round.bout.decided_at; ++tick) {
        football.run(Ticks{1});
        const Marble& ball = football.marble(football.round.ball());
        ASSERT_EQ(ball.state, MarbleState::Rolling);
        ASSERT_GE(ball.position.y, 43.95_px);
        ASSERT_TRUE(ball.position.x >= 43.95_px || ball.position.y > 64_px);
    }
}

} // namespace
} // namespace marble::test
