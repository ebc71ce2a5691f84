// What a client takes its rivals' input to be.
#include "client/core/rival_inputs.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

class RivalGuess : public testing::Test {
protected:
    static Round snapshot(std::uint32_t tick, Input input) {
        Round round{2, 0};
        round.tick = {tick};
        round.world.marbles[1].state = MarbleState::Rolling;
        round.players[1].input = input;
        return round;
    }
    int x_at(std::uint32_t tick) const { return rivals.next_input(snapshot(tick - 1, {}), 1).x; }

    client::RivalInputs rivals{snapshot(100, steering(40, 0))};
};

TEST_F(RivalGuess, IsExactWhereItWasRelayedAndFadesBeyondThat) {
    EXPECT_TRUE(rivals.add({1, {101}, {steering(60, 0), steering(100, 0)}}));
    EXPECT_EQ(rivals.known_until(1), Tick{102});
    EXPECT_EQ(std::tuple(x_at(101), x_at(102), x_at(122)), std::tuple(60, 100, 37));
    rivals.confirm(snapshot(101, steering(-5, 0)));
    EXPECT_EQ(x_at(102), 100);
}

TEST_F(RivalGuess, DoesNotFadeAKeyThatHasLongBeenHeldAndNeedsNoRollbackWhileItIs) {
    rivals.confirm(snapshot(150, steering(40, 0)));
    EXPECT_EQ(x_at(170), 40);
    EXPECT_FALSE(rivals.add({1, {151}, {steering(40, 0)}}));
    EXPECT_TRUE(rivals.add({1, {152}, {steering(0, 0)}}));
}

TEST_F(RivalGuess, BridgesLostPacketsUntilALateOneSaysOtherwise) {
    rivals.add({1, {104}, {steering(80, 0)}});
    EXPECT_EQ(std::tuple(x_at(101), x_at(102), x_at(103)), std::tuple(50, 60, 70));
    EXPECT_TRUE(rivals.add({1, {102}, {steering(0, 0)}}));
    EXPECT_EQ(x_at(102), 0);
    EXPECT_FALSE(rivals.add({1, {102}, {steering(0, 0)}}));
}

TEST_F(RivalGuess, IgnoresInputForNoSlotOrForFarTicks) {
    EXPECT_FALSE(rivals.add({2, {101}, {steering(1, 0)}}));
    EXPECT_FALSE(rivals.add({1, {100}, {steering(1, 0)}}));
    EXPECT_FALSE(rivals.add({1, {1'000'000'000}, {steering(1, 0)}}));
    EXPECT_EQ(rivals.known_until(1), Tick{100});
}

} // namespace
} // namespace marble::test
