#include "common/rules/abilities.h"
#include "tests/support/rounds.h"

namespace marble {
namespace {

using namespace std::chrono_literals;

const std::string ice(60, '=');

/// A long strip of ice, with `tile` just beside the start.
Trial beside(char tile, Slot people = 1) {
    Trial trial{"race", std::string{"S"} + tile + ice + "E\n==" + ice + "=\n==" + ice + "=", people};
    trial.run_to(Phase::Playing);
    return trial;
}

Trial holding(char tile, Slot people = 1) {
    Trial trial = beside(tile, people);
    for (Slot slot = 0; slot < people; ++slot) {
        trial.put(slot, {48.0 + 400 * slot, 16});
    }
    trial.run(Ticks{1});
    return trial;
}

TEST(Dash, AddsItsSpeedAlongTheStickAndThenNeedsTwoSeconds) {
    Trial trial = beside('=');
    trial.put(0, {100, 48});
    trial.record.inputs[0] = {1, 0, true};
    trial.run(dash_time);
    EXPECT_THAT(trial.marble(0).velocity, is_near(3.618, 0));
    EXPECT_EQ(trial.run_until([&] { return trial.count(EventKind::Dash) == 2; }), 2010ms - dash_time);
}

TEST(Dash, WithNoSteeringGoesTheWayTheMarbleRollsAndAtRestIsNotSpent) {
    Trial trial = beside('=');
    trial.put(0, {900, 48});
    trial.record.inputs[0].button = true;
    trial.run(1s);
    EXPECT_EQ(trial.count(EventKind::Dash), 0);
    trial.put(0, {900, 48}, {-1, 0});
    trial.run(1s);
    EXPECT_THAT(trial.marble(0).velocity, is_near(-4.6, 0));
}

TEST(PowerUps, HeavyWinsBumpsForEightSeconds) {
    Trial trial = holding('W', 2);
    trial.put(0, {300, 48}, {2, 0});
    trial.put(1, {350, 48}, {-2, 0});
    trial.run(Ticks{20});
    EXPECT_GT(trial.marble(0).velocity.x, Fixed{});
    EXPECT_GT(trial.marble(1).velocity.x, 4_px);
    trial.put(1, {900, 48});
    EXPECT_EQ(trial.run_until([&] { return trial.marble(0).mass == Marble::normal_mass; }), 7800ms);
}

TEST(PowerUps, GripDoublesTheThrustAndHoldsOnIce) {
    Trial trial = holding('G');
    trial.put(0, {300, 48});
    trial.record.inputs[0] = steering(100, 0);
    trial.run(Ticks{1});
    EXPECT_THAT(trial.marble(0).velocity, is_near(0.196, 0));
    trial.record.inputs[0] = {};
    trial.run(4s);
    EXPECT_EQ(trial.marble(0).velocity, Vec{});
}

TEST(PowerUps, AShockWaveEndsTheNextDashAndThrowsOnlyThoseNearby) {
    Trial trial = holding('P', 3);
    trial.put(0, {300, 48});
    trial.put(1, {260, 48});
    trial.put(2, {600, 48});
    trial.record.inputs[0] = {1, 0, true};
    EXPECT_EQ(trial.run_until([&] { return trial.count(EventKind::ShockWave) == 1; }), dash_time + Ticks{1});
    EXPECT_LT(trial.marble(1).velocity.x, -3_px);
    EXPECT_EQ(trial.round.touches[1]->by, 0);
    EXPECT_EQ(trial.marble(2).velocity, Vec{});
    EXPECT_EQ(trial.player(0).power, Power::None);
}

TEST(PowerUps, AreLostInAFallAndComeBackToTheirTile) {
    Trial trial = holding('W');
    trial.put(0, {300, -5});
    trial.run_to(MarbleState::Falling);
    trial.run_to(MarbleState::Rolling);
    EXPECT_EQ(trial.marble(0).mass, Marble::normal_mass);
    EXPECT_EQ(trial.tile({1, 0}), Tile::Floor);
    trial.run_until([&] { return trial.tile({1, 0}) == Tile::Heavy; });
    EXPECT_EQ(trial.round.played(), 10s);
}

TEST(CrumblingFloor, GoesASecondAfterItIsRolledOnAndComesBack) {
    Trial trial = beside('%');
    trial.run(3s);
    EXPECT_EQ(trial.tile({1, 0}), Tile::Crumbling);
    trial.put(0, {48, 16});
    EXPECT_EQ(trial.run_to(MarbleState::Falling), 1010ms);
    EXPECT_EQ(trial.run_until([&] { return trial.tile({1, 0}) == Tile::Crumbling; }), 1590ms);
}

} // namespace
} // namespace marble
