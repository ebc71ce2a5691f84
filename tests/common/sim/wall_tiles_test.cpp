#include "common/sim/depenetrate.h"
#include "tests/support/physics_fixture.h"

#include <cmath>

namespace marble::test {
namespace {

TEST(WallTiles, EachNeighbourHasItsBitInTheMask) {
    const Map map = map_from({"___", "_#_", "___"});
    const std::array<std::array<int, 3>, 3> expected{
        {{0x20, 0x10, 0x08}, {0x40, 0, 0x04}, {0x80, 0x01, 0x02}}};
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            EXPECT_EQ(map.cell({x, y}).walls,
                      expected[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)])
                << x << ',' << y;
        }
    }
}

TEST(WallTiles, MasksDoNotWrapRoundTheEdgesOfTheMap) {
    const Map map = map_from({"__#", "___", "___"});
    EXPECT_EQ(map.cell({0, 0}).walls, 0);
    EXPECT_EQ(map.cell({0, 1}).walls, 0);
    EXPECT_EQ(map.cell({2, 2}).walls, 0);
    EXPECT_EQ(map.tile({-500, 9000}), Tile::Drop);
}

Vec velocity_off_wall_on_the_right(Ratio bounce) {
    PhysicsFixture physics{room(5, 9)};
    physics.tuning.wall_bounce = bounce;
    physics.add({112.5, 100}, {1, 1});
    physics.run(10);
    return physics[0].velocity;
}

TEST(WallTiles, AWallOnTheRightTurnsOnlyTheSpeedTowardsIt) {
    EXPECT_EQ(velocity_off_wall_on_the_right(1_ratio), fixed({-1, 1}));
    EXPECT_EQ(velocity_off_wall_on_the_right(0.5_ratio), fixed({-0.5, 1}));
}

Vec velocity_off_corner(Ratio bounce, double aside, double speed) {
    PhysicsFixture physics{{"#====", "=====", "=====", "====="}};
    physics.tuning.wall_bounce = bounce;
    physics.add({32 + aside, 50.3}, {0, -speed});
    while (physics.events.empty() && physics[0].state == MarbleState::Rolling) {
        physics.run(1);
    }
    return physics[0].velocity;
}

TEST(WallTiles, ACornerMetAt45DegreesTurnsTheMarbleAside) {
    EXPECT_THAT(velocity_off_corner(1_ratio, 12 / std::sqrt(2), 1), is_near(1, 0));
    EXPECT_THAT(velocity_off_corner(0.5_ratio, 12 / std::sqrt(2), 1), is_near(0.75, -0.25));
}

TEST(WallTiles, ACornerPushesAlongTheTrueNormalAtAnySpeed) {
    for (const double speed : {1.0, 7.0, 20.0}) {
        for (const double aside : {1.0, 4.0, 9.0, 11.5}) {
            const Px normal{aside / 12, std::sqrt(144 - aside * aside) / 12};
            const double push = 1.5 * speed * normal.y;
            EXPECT_THAT(velocity_off_corner(0.5_ratio, aside, speed),
                        is_near(push * normal.x, push * normal.y - speed, 0.005))
                << speed << ' ' << aside;
        }
    }
}

TEST(WallTiles, AMarbleFollowingAWallBouncesOnlyOffTheWallAhead) {
    PhysicsFixture physics{{"######", "#====#", "#====#", "######"}};
    physics.add({48, 44}, {4, 0});
    physics.run(30);
    EXPECT_EQ(physics[0].velocity, fixed({-2, 0}));
    EXPECT_EQ(physics[0].position.y, 44_px);
}

TEST(WallTiles, TwoContactsInOneTickAreEachAnsweredAlongTheirOwnNormal) {
    PhysicsFixture physics{room(5, 5)};
    physics.add({45, 46}, {-4, -8});
    physics.run(1);
    EXPECT_EQ(physics[0].velocity, fixed({2, 4}));
    EXPECT_EQ(physics[0].position, fixed({45.5, 47}));
}

TEST(WallTiles, AMarbleInAWallIsPushedOutOnceAndNoFurther) {
    // At the seam it overlaps an edge and two corners.
    PhysicsFixture physics{room(6, 6)};
    physics.add({64, 39});
    physics.add({37, 150});
    physics.run(1);
    EXPECT_EQ(physics[0].position, fixed({64, 44}));
    EXPECT_EQ(physics[1].position, fixed({44, 148}));
    EXPECT_EQ(physics[0].velocity, Vec{});
}

TEST(WallTiles, CornersSeeTheMarbleWhereTheEdgesLeftIt) {
    // Both a corner and the edge of another wall are near. Neither push may undo the other.
    PhysicsFixture physics{{"###", "===", "==#"}};
    physics.add({60, 35});
    physics.run(1);
    EXPECT_EQ(physics[0].position, fixed({60, 44}));
}

TEST(WallTiles, AMarbleThatIsLeavingKeepsItsVelocity) {
    PhysicsFixture physics{room(6, 6)};
    physics.add({100, 40}, {1, 2});
    physics.run(1);
    EXPECT_EQ(physics[0].velocity, fixed({1, 2}));
    EXPECT_EQ(physics.count(EventKind::WallBump), 0);
}

TEST(WallTiles, ACentreExactlyOnACornerGetsOut) {
    for (const Px corner : {Px{64, 64}, Px{96, 64}, Px{64, 96}, Px{96, 96}}) {
        PhysicsFixture physics{{"=====", "=====", "==#==", "=====", "====="}};
        physics.add(corner);
        physics.run(1);
        EXPECT_LE(physics.overlap(physics[0].position), 0.05);
        EXPECT_LE(distance(physics[0].position, fixed(corner)), 12.01);
        EXPECT_EQ(physics[0].velocity, Vec{});
    }
}

TEST(WallTiles, OppositePushesThatCancelLeaveTheMarbleWhereItIs) {
    PhysicsFixture physics{room(8, 8), {Line{{64, 110}, {192, 110}}, Line{{64, 130}, {192, 130}}}};
    physics.add({128, 120});
    EXPECT_EQ(depenetrate(physics.map, 12_px, physics[0].position), std::nullopt);
    EXPECT_EQ(physics.wander(20), 0);
}

TEST(WallTiles, ACentreWhereTwoWallsTouchAtACornerGetsOutToOneSide) {
    PhysicsFixture physics{{"====", "=#==", "==#=", "===="}};
    physics.add({64, 64});
    physics.run(1);
    EXPECT_LE(physics.overlap(physics[0].position), 0.05);
}

TEST(WallTiles, NoMarblePassesThroughAWallAtTopSpeed) {
    for (int start = 0; start < 40; ++start) {
        PhysicsFixture physics{{"====#===="}};
        physics.add({60 + start * 0.5, 16}, {20, 0});
        physics.run(5);
        EXPECT_LE(physics[0].position.x, 116_px);
        EXPECT_EQ(physics[0].velocity, fixed({-10, 0}));
    }
}

TEST(WallTiles, NoMarblePassesBetweenWallsThatTouchOnlyAtACorner) {
    for (int start = 0; start < 40; ++start) {
        PhysicsFixture physics{{"######", "#===##", "#==#=#", "#=#==#", "##===#", "######"}};
        physics.add({48 + start * 0.37, 48 + start * 0.37}, {14.14, 14.14}, steering(100, 100));
        physics.run(400);
        ASSERT_THAT(physics[0].position, is_near(84, 84));
    }
}

TEST(WallTiles, RunningAlongAWallCostsNoSpeed) {
    for (const double speed : {0.1, 3.0, 19.0}) {
        PhysicsFixture physics{room(80, 4)};
        physics.add({62, 44}, {speed, 0}, steering(0, -100));
        physics.run(120);
        EXPECT_EQ(physics[0].velocity, fixed({speed, 0}));
        EXPECT_EQ(physics[0].position, fixed({62 + 120 * speed, 44}));
    }
}

TEST(WallTiles, ASlowContactSlidesAndAFasterOneBounces) {
    for (const auto& [before, after] : {std::pair{0.2499, 0.0}, {0.25, -0.125}}) {
        PhysicsFixture physics{room(5, 9)};
        physics.add({115.5, 100}, {before, 1});
        physics.run(5);
        EXPECT_EQ(physics[0].velocity, fixed({after, 1}));
    }
}

TEST(WallTiles, AMarbleHeldAgainstAWallOrInACornerDoesNotJitter) {
    for (const char ground : {'_', '=', '>'}) {
        for (const Input push : {steering(100, 0), steering(100, 100), steering(90, -20), steering(5, 3)}) {
            PhysicsFixture physics{room(4, 4, ground)};
            physics.add({64, 64}, {}, push);
            physics.run(1500);
            EXPECT_EQ(physics.wander(100), 0) << ground << int{push.x};
            EXPECT_EQ(physics[0].velocity, Vec{});
        }
    }
}

} // namespace
} // namespace marble::test
