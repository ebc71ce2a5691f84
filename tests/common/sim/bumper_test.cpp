#include "common/base/random.h"
#include "tests/support/rink.h"

namespace marble {
namespace {

const std::vector<std::string> lane{"=======", "===*===", "======="};

TEST(Bumpers, KickASlowMarbleAwayAndGiveAFastOneItsSpeedBack) {
    for (const auto& [in, out] : {std::pair{0.2, 4.5}, {12.0, 12.0}}) {
        Rink rink{lane};
        rink.add({87, 48}, {in, 0});
        rink.run(6);
        EXPECT_THAT(rink[0].velocity, is_near(-out, 0));
        EXPECT_EQ(rink.count(EventKind::Bumper), 1);
    }
}

TEST(Bumpers, AMarblePutDownInOneIsPushedOut) {
    Rink rink{lane};
    rink.add({112, 48});
    rink.run(1);
    EXPECT_GT(distance(rink[0].position, centre({3, 1})), 23.95);
}

TEST(Bumpers, NoMarbleOfAFastCrowdEverGetsIntoOneOrThroughAWall) {
    Rink rink{{"#########", "#==*====#", "#=====*=#", "#*=**===#", "#=======#", "#########"}};
    Random random{4};
    for (int marble = 0; marble < 6; ++marble) {
        rink.add({48.0 + 32 * marble, 144}, {20, -9});
    }
    for (int tick = 0; tick < 3000; ++tick) {
        const int x = random.between(-100, 100);
        rink.inputs[random.next() % 6] = steering(x, random.between(-100, 100));
        rink.run(1);
        for (Slot slot = 0; slot < 6; ++slot) {
            ASSERT_LT(rink.overlap(rink[slot].position), 0.05);
            for (const TilePos bumper : rink.map.find(Tile::Bumper)) {
                ASSERT_GT(distance(rink[slot].position, centre(bumper)), 23.95);
            }
        }
    }
    EXPECT_GT(rink.count(EventKind::Bumper), 100);
}

} // namespace
} // namespace marble
