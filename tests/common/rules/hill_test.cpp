#include "common/rules/hill.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

struct Hill : RoundFixture {
    explicit Hill(Slot people)
        : RoundFixture("hill", "S_________________S\n_________H______H__\n___________________\n@30@x@",
                       people) {
        run_to(Phase::Playing);
    }
};

TEST(Hill, TheZoneBeginsBetweenTheStartsRestsAndGlidesOn) {
    const Hill hill{1};
    EXPECT_THAT(zone_at(0s, hill.setup)->centre, is_near(304, 48));
    EXPECT_THAT(zone_at(10s, hill.setup)->centre, is_near(304, 48));
    EXPECT_THAT(zone_at(Ticks{1150}, hill.setup)->centre, is_near(416, 48));
    EXPECT_THAT(zone_at(13s, hill.setup)->centre, is_near(528, 48));
    EXPECT_THAT(zone_at(26s, hill.setup)->centre, is_near(304, 48));
    EXPECT_FALSE(zone_at(0s, RoundFixture{"gems", "SoH"}.setup));
}

TEST(Hill, TheMarbleNearestTheMiddleGetsEightASecondAndTheRestOfTheZoneTwo) {
    Hill hill{3};
    hill.put(0, {344, 48});
    hill.put(1, {300, 48});
    hill.put(2, {247, 48});
    hill.run(2s);
    EXPECT_EQ(hill.player(0).score, 4);
    EXPECT_EQ(hill.player(1).score, 16);
    EXPECT_EQ(hill.player(2).score, 0);
}

TEST(Hill, OfTwoThatAreEquallyNearNeitherIsKingAndItEndsInADraw) {
    Hill hill{2};
    hill.put(0, {284, 48});
    hill.put(1, {324, 48});
    hill.run(1s);
    EXPECT_EQ(hill.player(0).score, 2);
    hill.put(0, {16, 16});
    hill.put(1, {16, 80});
    hill.run_to(Phase::Results);
    EXPECT_EQ(hill.winner(), std::nullopt);
}

TEST(Hill, ALateJoinerScoresAtOnceAndAFallingMarbleDoesNot) {
    Hill hill{1};
    hill.put(0, {304, -2});
    hill.join(1);
    hill.put(1, {340, 48});
    hill.run(Ticks{50});
    EXPECT_EQ(hill.player(0).score, 0);
    EXPECT_EQ(hill.player(1).score, 4);
}

} // namespace
} // namespace marble::test
