#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

struct Sumo : RoundFixture {
    explicit Sumo(Slot people)
        : RoundFixture("sumo", "S_____S\n_______\n___+___\n_______\nS_____S\n@60@x@", people) {
        run_to(Phase::Playing);
    }

    void push_off(Slot slot) {
        put(slot, {-8, 80});
        run(Ticks{1});
    }
};

TEST(Sumo, TheFloorCracksAndThenGoesFromTheRimInwardsUntilNoneIsLeft) {
    Sumo sumo{1};
    sumo.put(0, {112, 80});
    const Cell& corner = sumo.setup.map().cell({0, 0});
    sumo.run_until([&] { return sumo.round.world.is_cracked(corner); });
    EXPECT_EQ(sumo.run_until([&] { return sumo.tile({0, 0}) == Tile::Drop; }), 1500ms);
    EXPECT_EQ(sumo.tile({6, 4}), Tile::Drop);
    EXPECT_EQ(sumo.tile({2, 2}), Tile::Floor);
    sumo.run_to(MarbleState::Falling);
    EXPECT_LT(sumo.round.played(), 20s);
    EXPECT_EQ(sumo.round.bout.hero, std::nullopt);
}

TEST(Sumo, TheLastMarbleWinsTheBoutAndTheNextBeginsOnAWholeFloor) {
    Sumo sumo{3};
    sumo.push_off(0);
    EXPECT_EQ(sumo.run_to(MarbleState::Out), 1s);
    EXPECT_FALSE(sumo.round.bout.decided_at);
    sumo.round.world.brink = 3;
    sumo.round.world.marbles[2].position = centre({3, 2});
    sumo.run(Ticks{1});
    EXPECT_EQ(sumo.round.bout.hero, 2);
    EXPECT_EQ(sumo.player(2).score, 100);

    EXPECT_EQ(sumo.run_to(MarbleState::Rolling), 2s);
    EXPECT_EQ(sumo.round.bout.number, 2);
    EXPECT_EQ(sumo.tile({0, 0}), Tile::Start);
    sumo.record.inputs[0] = steering(100, 0);
    EXPECT_EQ(sumo.run_until([&] { return sumo.marble(0).position != sumo.player(0).home; }), 1510ms);
}

TEST(Sumo, TheKnockOffGoesToWhoeverLastHitTheFaller) {
    Sumo sumo{4};
    sumo.put(0, {80, 80});
    sumo.put(1, {80, 50}, {0, 1});
    sumo.run_until([&] { return sumo.count(EventKind::MarbleBump) == 1; });
    sumo.put(0, {40, 80});
    sumo.put(2, {70, 80}, {-4, 0});
    sumo.run_to(MarbleState::Falling);
    EXPECT_EQ(sumo.player(0).felled_by, 2);
    EXPECT_EQ(sumo.player(2).score, 10);
    EXPECT_EQ(sumo.player(1).score, 0);
}

TEST(Sumo, AGentlePushCountsButNotAnOldOneNorOneBySomeoneWhoLeft) {
    const auto pushed = [] {
        Sumo sumo{3};
        sumo.put(0, {100, 80});
        sumo.put(1, {124, 80}, {-0.1, 0});
        sumo.run(Ticks{5});
        EXPECT_EQ(sumo.count(EventKind::MarbleBump), 0);
        sumo.put(1, {150, 80});
        return sumo;
    };
    Sumo soon = pushed();
    soon.push_off(0);
    EXPECT_EQ(soon.player(0).felled_by, 1);

    Sumo late = pushed();
    late.put(2, {112, 48});
    late.run(Ticks{410});
    late.push_off(0);
    EXPECT_EQ(late.player(0).felled_by, std::nullopt);

    Sumo left = pushed();
    left.record.departures.push_back(1);
    left.join(1);
    left.push_off(0);
    EXPECT_EQ(left.player(1).score, 0);
}

TEST(Sumo, IfTheLastTwoFallTogetherNobodyWinsTheBout) {
    Sumo sumo{2};
    sumo.put(1, {240, 80});
    sumo.push_off(0);
    ASSERT_TRUE(sumo.round.bout.decided_at);
    EXPECT_EQ(sumo.round.bout.hero, std::nullopt);
    EXPECT_EQ(sumo.player(0).score + sumo.player(1).score, 0);
}

TEST(Sumo, TheRoundEndsAfterThreeBouts) {
    Sumo sumo{2};
    for (const int loser : {0, 1, 0}) {
        sumo.run_until([&] { return sumo.round.in_motion() && !sumo.round.bout.decided_at; });
        sumo.push_off(static_cast<Slot>(loser));
    }
    EXPECT_EQ(sumo.run_to(Phase::Results), 2s);
    EXPECT_EQ(sumo.player(1).score, 200);
    EXPECT_EQ(sumo.winner(), Winner{Slot{1}});
}

TEST(Sumo, ALateJoinerWaitsForTheNextBout) {
    Sumo sumo{2};
    sumo.run(1s);
    sumo.join(2);
    EXPECT_EQ(sumo.marble(2).state, MarbleState::Out);
    sumo.push_off(0);
    EXPECT_EQ(sumo.round.bout.hero, 1);
    EXPECT_EQ(sumo.run_to(MarbleState::Rolling, 2), 2s);
}

TEST(Sumo, WhoLeavesABoutLosesItAndCannotRestartItByComingBack) {
    Sumo sumo{2};
    sumo.run(1s);
    sumo.record.departures.push_back(0);
    sumo.join(0);
    EXPECT_EQ(sumo.round.bout.hero, 1);
}

TEST(Sumo, AllThreeBoutsFitInTheTimeAfterALateRestart) {
    Sumo sumo{1};
    sumo.put(0, {112, 80});
    sumo.run(15s);
    sumo.join(1);
    for (int bout = 0; bout < 3; ++bout) {
        sumo.run_until([&] { return sumo.round.in_motion() && !sumo.round.bout.decided_at; });
        sumo.put(0, {99, 80});
        sumo.put(1, {125, 80});
        sumo.run_until([&] { return sumo.round.bout.decided_at.has_value(); });
    }
    EXPECT_EQ(sumo.round.bout.number, 3);
    EXPECT_EQ(sumo.run_to(Phase::Results), 2s);
}

TEST(Sumo, WhenSomeoneJoinsALonePlayerTheBoutStartsAfresh) {
    Sumo sumo{1};
    sumo.run(1s);
    sumo.join(1);
    EXPECT_EQ(sumo.marble(1).state, MarbleState::Rolling);
    EXPECT_EQ(sumo.round.bout.number, 1);
    EXPECT_FALSE(sumo.round.in_motion());
}

} // namespace
} // namespace marble::test
