// Football's rule options: the kick, credit for goals, the stopped clock, and the dropped ball.
#include "common/bots/bot_match.h"
#include "common/rules/ball.h"
#include "tests/support/levels.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr const char* long_pitch = R"(
#####################
#_1_______________2_#
[___________________]
[_1_______B_______2_]
[___________________]
#####################
---
seconds = 20
)";

/// Slots 0 and 2 play for Orange, who attack to the right.
struct Pitch : RoundFixture {
    explicit Pitch(const Rules& rules = default_rules) : RoundFixture("football", long_pitch, 4, 0, rules) {
        run_to(Phase::Playing);
    }

    Marble& ball() { return marble(round.ball()); }

    void press(Slot slot, int x = 0, int y = 0) {
        record.inputs[slot] = steering(x, y);
        record.inputs[slot].button = true;
        run(Ticks{1});
        record.inputs[slot] = {};
    }

    /// Lets a player kick the ball from 30 px away, to the right or the left.
    void kick_at(Slot slot, double x, int way) {
        put(round.ball(), {x, 112});
        put(slot, {x - 30 * way, 112});
        press(slot);
    }

    void stand_aside(Slot slot) { put(slot, {300.0 + 30 * slot, 48}); }
    void run_to_goal() {
        ASSERT_LT(run_until([&] { return round.bout.decided_at.has_value(); }), 5s);
    }
};

TEST(Kick, AtRestPassesAndAtARunShoots) {
    Pitch pitch;
    pitch.kick_at(0, 336, 1);
    EXPECT_EQ(pitch.ball().velocity, (Vec{3.465_px, {}}));
    EXPECT_EQ(pitch.count(EventKind::Kick), 1);

    pitch.put(pitch.round.ball(), {336, 112});
    pitch.put(2, {306, 112}, {3, 0});
    pitch.stand_aside(0);
    pitch.press(2);
    EXPECT_EQ(pitch.ball().velocity, (Vec{5.6925_px, {}}));
}

TEST(Kick, TurnsTowardsTheSteeringButNeverBackThroughTheKicker) {
    const Vec to_ball{30_px, {}};
    const Vec turned = kick_direction(to_ball, steering(0, 100));
    EXPECT_NEAR(turned.y.units, 2 * turned.x.units, 2);
    EXPECT_EQ(kick_direction(to_ball, steering(-100, 10)), (Vec{1_px, {}}));
}

TEST(Kick, IsNoDashAndOutOfReachOrWithoutTheRuleTheButtonIsOne) {
    Pitch pitch;
    pitch.put(0, {306, 112});
    pitch.record.inputs[0] = {.x = 1, .button = true};
    pitch.run(kick_cooldown);
    EXPECT_EQ(pitch.count(EventKind::Kick), 1);
    EXPECT_EQ(pitch.count(EventKind::Dash), 0);
    pitch.run(Ticks{1});
    EXPECT_EQ(pitch.count(EventKind::Dash), 1);

    Pitch classic{Rules{}};
    classic.put(0, {306, 112});
    classic.press(0, 100, 0);
    EXPECT_EQ(classic.count(EventKind::Dash), 1);
    EXPECT_EQ(classic.ball().velocity, Vec{});
}

TEST(Kick, TwoAtOnceFromOppositeSidesCancel) {
    Pitch pitch;
    pitch.put(0, {306, 112});
    pitch.put(1, {366, 112});
    pitch.record.inputs[1].button = true;
    pitch.press(0);
    EXPECT_EQ(pitch.count(EventKind::Kick), 2);
    EXPECT_EQ(pitch.ball().velocity, Vec{});
}

TEST(GoalCredit, ADeflectedShotIsTheAttackersGoalAndThePasserAssists) {
    Pitch pitch;
    pitch.stand_aside(3);
    pitch.stand_aside(1);
    pitch.kick_at(2, 400, 1);
    pitch.kick_at(0, 560, 1);
    pitch.put(1, {610, 134});
    pitch.run_to_goal();
    ASSERT_EQ(pitch.round.touches[pitch.round.ball()]->by, 1);
    EXPECT_EQ(pitch.round.bout.hero, 0);
    EXPECT_EQ(pitch.round.bout.assist, 2);
    EXPECT_THAT((std::array{pitch.player(0).score, pitch.player(2).assists, pitch.player(1).saves}),
                ElementsAre(1, 1, 0));
}

TEST(GoalCredit, ADefendersKickIntoTheNetIsAnOwnGoal) {
    Pitch pitch;
    pitch.stand_aside(3);
    pitch.stand_aside(1);
    pitch.kick_at(0, 336, 1);
    pitch.kick_at(1, 600, 1);
    pitch.run_to_goal();
    EXPECT_THAT(pitch.round.goals, ElementsAre(1, 0));
    EXPECT_EQ(pitch.round.bout.hero, std::nullopt);
}

TEST(GoalCredit, StoppingAShotOnTargetIsASaveAndATouchInMidfieldIsNot) {
    for (const auto& [x, saves] : {std::pair{540.0, 1}, {200.0, 0}}) {
        Pitch pitch;
        pitch.stand_aside(3);
        pitch.put(1, {x + 70, 112});
        pitch.kick_at(0, x, 1);
        pitch.run(Ticks{50});
        EXPECT_TRUE(pitch.round.ball_play.last_touches[index(Team::Blue)]);
        EXPECT_EQ(pitch.player(1).saves, saves) << x;
    }
}

TEST(GoalCredit, AKickCountsThoughTheBallComesOffADefenderInTheSameTick) {
    Pitch pitch;
    pitch.stand_aside(3);
    pitch.put(1, {572, 133});
    pitch.kick_at(0, 560, 1);
    ASSERT_EQ(pitch.round.touches[pitch.round.ball()].value().by, 1);
    EXPECT_EQ(pitch.round.ball_play.last_touches[index(Team::Orange)], (Touch{0, pitch.round.played()}));
}

TEST(GoalCredit, AShotThatIsOnlySlowedIsNotSaved) {
    Pitch pitch;
    pitch.stand_aside(3);
    pitch.stand_aside(1);
    pitch.kick_at(0, 520, 1);
    pitch.run(Ticks{15});
    ASSERT_EQ(pitch.round.ball_play.goal_in_danger, Team::Blue);
    pitch.ball().velocity = {1.5_px, {}};
    pitch.round.touches[pitch.round.ball()] = Touch{1, pitch.round.played() + Ticks{1}};
    pitch.run_to_goal();
    EXPECT_EQ(pitch.player(1).saves, 0);
}

TEST(GoalCredit, WhoTakesOverASlotInheritsNoGoal) {
    Pitch pitch;
    pitch.stand_aside(3);
    pitch.stand_aside(1);
    pitch.kick_at(0, 560, 1);
    pitch.leave(0);
    pitch.join(0);
    pitch.run_to_goal();
    EXPECT_EQ(pitch.round.bout.hero, std::nullopt);
}

TEST(StopClock, NoTimePassesFromAGoalToTheKickOff) {
    Pitch pitch;
    pitch.put(pitch.round.ball(), {630, 80}, {5, 0});
    pitch.run_to_goal();
    const Ticks left = time_left(pitch.round, pitch.setup);
    pitch.run_until([&] { return pitch.round.bout.number == 2 && pitch.round.in_motion(); });
    EXPECT_EQ(time_left(pitch.round, pitch.setup), left);
    EXPECT_EQ(pitch.run_to(Phase::Results), left);
    EXPECT_EQ(decider(pitch.round, pitch.setup), Decider::Score);
}

TEST(StopClock, ALevelThatScoresByItselfStillEnds) {
    RoundFixture pitch{"football", "######\n[1_2B]\n######\n@10@x@", 2, 0, default_rules};
    pitch.run_to(Phase::Playing);
    pitch.run_until([&] {
        pitch.marble(pitch.round.ball()).velocity = {9_px, {}};
        return pitch.round.phase == Phase::Results;
    });
    EXPECT_LE(pitch.round.played(), 35s);
    EXPECT_EQ(decider(pitch.round, pitch.setup), Decider::Score);
}

TEST(DropBall, ABallThatGetsNowhereGoesBackToItsSpot) {
    Pitch pitch;
    pitch.run(6s);
    EXPECT_FALSE(pitch.round.ball_play.dropped_at) << "nobody has touched it";
    pitch.put(pitch.round.ball(), {628, 44});
    pitch.put(0, {600, 44});
    EXPECT_EQ(pitch.run_until([&] { return pitch.ball().position == pitch.setup.layout->ball_spot; }),
              stuck_time + Ticks{1});
    EXPECT_EQ(pitch.round.ball_play.dropped_at, pitch.round.played());
}

TEST(DropBall, ABallThatNobodyIsNearGetsHalfAMinute) {
    Pitch pitch;
    pitch.put(pitch.round.ball(), {450, 170});
    const Ticks lay = pitch.run_until([&] { return pitch.round.ball_play.dropped_at.has_value(); });
    EXPECT_LT(std::chrono::abs(lay - 30s), 100ms);
}

TEST(DropBall, ComesDownSolidAmongMarblesThatWaitOnTheSpot) {
    Pitch pitch;
    pitch.put(pitch.round.ball(), {628, 44});
    pitch.put(0, {330, 112});
    pitch.run_until([&] { return pitch.round.ball_play.dropped_at.has_value(); });
    pitch.run(1s);
    EXPECT_GE(length(pitch.ball().position - pitch.marble(0).position), 23.9_px);
}

TEST(DropBall, ManyMatchesOnAPitchWithSquareCornersAllHaveGoals) {
    std::vector<std::string> rows = room(23, 13, '_');
    rows[5][1] = rows[6][1] = rows[7][1] = '[';
    rows[5][21] = rows[6][21] = rows[7][21] = ']';
    rows[6].replace(8, 7, "1__B__2");
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    const marble::Setup setup{level_from(text), *find_mode("football"), {}, 6, default_rules};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        BotMatch match{setup, std::array{Skill::Normal}, seed};
        match.play_to_results();
        EXPECT_GT(match.round().goals[0] + match.round().goals[1], 0) << "seed " << seed;
    }
}

} // namespace
} // namespace marble::test
