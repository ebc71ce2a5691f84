#include "common/rules/abilities.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

const std::string ice(60, '=');

/// Makes a long strip of ice, with `tile` just beside the start.
RoundFixture beside(char tile, Slot people = 1) {
    RoundFixture fixture{"race", std::string{"S"} + tile + ice + "E\n==" + ice + "=\n==" + ice + "=", people};
    fixture.run_to(Phase::Playing);
    return fixture;
}

RoundFixture holding(char tile, Slot people = 1) {
    RoundFixture fixture = beside(tile, people);
    for (Slot slot = 0; slot < people; ++slot) {
        fixture.put(slot, {48.0 + 400 * slot, 16});
    }
    fixture.run(Ticks{1});
    return fixture;
}

TEST(Dash, AddsItsSpeedAlongTheStickAndThenNeedsTwoSeconds) {
    RoundFixture fixture = beside('=');
    fixture.put(0, {100, 48});
    fixture.record.inputs[0] = {1, 0, true};
    fixture.run(dash_time);
    EXPECT_THAT(fixture.marble(0).velocity, is_near(3.618, 0));
    EXPECT_EQ(fixture.run_until([&] { return fixture.count(EventKind::Dash) == 2; }), 2010ms - dash_time);
}

TEST(Dash, WithNoSteeringGoesTheWayTheMarbleRollsAndAtRestIsNotSpent) {
    RoundFixture fixture = beside('=');
    fixture.put(0, {900, 48});
    fixture.record.inputs[0].button = true;
    fixture.run(1s);
    EXPECT_EQ(fixture.count(EventKind::Dash), 0);
    fixture.put(0, {900, 48}, {-1, 0});
    fixture.run(1s);
    EXPECT_THAT(fixture.marble(0).velocity, is_near(-4.6, 0));
}

TEST(PowerUps, HeavyWinsBumpsForEightSeconds) {
    RoundFixture fixture = holding('W', 2);
    fixture.put(0, {300, 48}, {2, 0});
    fixture.put(1, {350, 48}, {-2, 0});
    fixture.run(Ticks{20});
    EXPECT_GT(fixture.marble(0).velocity.x, Fixed{});
    EXPECT_GT(fixture.marble(1).velocity.x, 4_px);
    fixture.put(1, {900, 48});
    EXPECT_EQ(fixture.run_until([&] { return fixture.marble(0).mass == Marble::normal_mass; }), 7800ms);
}

TEST(PowerUps, GripDoublesTheThrustAndHoldsOnIce) {
    RoundFixture fixture = holding('G');
    fixture.put(0, {300, 48});
    fixture.record.inputs[0] = steering(100, 0);
    fixture.run(Ticks{1});
    EXPECT_THAT(fixture.marble(0).velocity, is_near(0.196, 0));
    fixture.record.inputs[0] = {};
    fixture.run(4s);
    EXPECT_EQ(fixture.marble(0).velocity, Vec{});
}

TEST(PowerUps, AShockWaveEndsTheNextDashAndThrowsOnlyThoseNearby) {
    RoundFixture fixture = holding('P', 3);
    fixture.put(0, {300, 48});
    fixture.put(1, {260, 48});
    fixture.put(2, {600, 48});
    fixture.record.inputs[0] = {1, 0, true};
    EXPECT_EQ(fixture.run_until([&] { return fixture.count(EventKind::ShockWave) == 1; }),
              dash_time + Ticks{1});
    EXPECT_LT(fixture.marble(1).velocity.x, -3_px);
    EXPECT_EQ(fixture.round.touches[1]->by, 0);
    EXPECT_EQ(fixture.marble(2).velocity, Vec{});
    EXPECT_EQ(fixture.player(0).power, Power::None);
}

TEST(PowerUps, AreLostInAFallAndComeBackToTheirTile) {
    RoundFixture fixture = holding('W');
    fixture.put(0, {300, -5});
    fixture.run_to(MarbleState::Falling);
    fixture.run_to(MarbleState::Rolling);
    EXPECT_EQ(fixture.marble(0).mass, Marble::normal_mass);
    EXPECT_EQ(fixture.tile({1, 0}), Tile::Floor);
    fixture.run_until([&] { return fixture.tile({1, 0}) == Tile::Heavy; });
    EXPECT_EQ(fixture.round.played(), 10s);
}

TEST(CrumblingFloor, GoesASecondAfterItIsRolledOnAndComesBack) {
    RoundFixture fixture = beside('%');
    fixture.run(3s);
    EXPECT_EQ(fixture.tile({1, 0}), Tile::Crumbling);
    fixture.put(0, {48, 16});
    EXPECT_EQ(fixture.run_to(MarbleState::Falling), 1010ms);
    EXPECT_EQ(fixture.run_until([&] { return fixture.tile({1, 0}) == Tile::Crumbling; }), 1590ms);
}

} // namespace
} // namespace marble::test
