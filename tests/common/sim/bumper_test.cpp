#include "common/base/random.h"
#include "tests/support/physics_fixture.h"

namespace marble::test {
namespace {

const std::vector<std::string> lane{"=======", "===*===", "======="};

TEST(Bumpers, KickASlowMarbleAwayAndGiveAFastOneItsSpeedBack) {
    for (const auto& [in, out] : {std::pair{0.2, 4.5}, {12.0, 12.0}}) {
        PhysicsFixture physics{lane};
        physics.add({87, 48}, {in, 0});
        physics.run(6);
        EXPECT_THAT(physics[0].velocity, is_near(-out, 0));
        EXPECT_EQ(physics.count(EventKind::Bumper), 1);
    }
}

TEST(Bumpers, AMarblePutDownInOneIsPushedOut) {
    PhysicsFixture physics{lane};
    physics.add({112, 48});
    physics.run(1);
    EXPECT_GT(distance(physics[0].position, centre({3, 1})), 23.95);
}

TEST(Bumpers, NoMarbleOfAFastCrowdEverGetsIntoOneOrThroughAWall) {
    PhysicsFixture physics{{"#########", "#==*====#", "#=====*=#", "#*=**===#", "#=======#", "#########"}};
    Random random{4};
    for (int marble = 0; marble < 6; ++marble) {
        physics.add({48.0 + 32 * marble, 144}, {20, -9});
    }
    for (int tick = 0; tick < 3000; ++tick) {
        const int x = random.between(-100, 100);
        physics.inputs[random.next() % 6] = steering(x, random.between(-100, 100));
        physics.run(1);
        for (Slot slot = 0; slot < 6; ++slot) {
            ASSERT_LT(physics.overlap(physics[slot].position), 0.05);
            for (const TilePos bumper : physics.map.find(Tile::Bumper)) {
                ASSERT_GT(distance(physics[slot].position, centre(bumper)), 23.95);
            }
        }
    }
    EXPECT_GT(physics.count(EventKind::Bumper), 100);
}

} // namespace
} // namespace marble::test
