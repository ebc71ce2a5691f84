// One marble on open ground: thrust, tiles, gems, exits and falls.
#include "tests/support/physics_fixture.h"

namespace marble::test {
namespace {

Vec velocity_after_one_tick(char ground, Px velocity, Input input = {}) {
    PhysicsFixture physics{room(9, 9, ground)};
    physics.add({144, 144}, velocity, input);
    physics.run(1);
    return physics[0].velocity;
}

TEST(Motion, ThrustComesBeforeFrictionAndFrictionBeforeTheMove) {
    PhysicsFixture physics{room(9, 9, '_')};
    physics.add({144, 144}, {1, 0}, steering(100, 0));
    physics.run(1);
    EXPECT_EQ(physics[0].velocity, fixed({1.089, 0}));
    EXPECT_EQ(physics[0].position, fixed({145.089, 144}));
}

TEST(Motion, DiagonalKeysAndOversizedInputAreNoFasterThanAStick) {
    EXPECT_THAT(velocity_after_one_tick('=', {}, steering(100, 100)), is_near(0.0707, 0.0707, 0.0001));
    EXPECT_EQ(velocity_after_one_tick('=', {}, {-128, 0}), fixed({-0.1, 0}));
    EXPECT_EQ(velocity_after_one_tick('=', {}, steering(30, -40)), fixed({0.03, -0.04}));
}

TEST(Motion, EachGroundKeepsItsShareOfSpeed) {
    EXPECT_EQ(velocity_after_one_tick('_', {10, -5}), fixed({9.9, -4.95}));
    EXPECT_EQ(velocity_after_one_tick('~', {10, -5}), fixed({9.5, -4.75}));
    EXPECT_EQ(velocity_after_one_tick('=', {10, -5}), fixed({10, -5}));
    for (const char floor_too : {'o', 'S', 'C'}) {
        EXPECT_EQ(velocity_after_one_tick(floor_too, {10, -5}), fixed({9.9, -4.95})) << floor_too;
    }
}

TEST(Motion, ArrowsPushTheirWay) {
    EXPECT_EQ(velocity_after_one_tick('>', {}), fixed({0.0396, 0}));
    EXPECT_EQ(velocity_after_one_tick('<', {}), fixed({-0.0396, 0}));
    EXPECT_EQ(velocity_after_one_tick('v', {}), fixed({0, 0.0396}));
    EXPECT_EQ(velocity_after_one_tick('^', {}), fixed({0, -0.0396}));
}

TEST(Motion, TopSpeedHoldsInEveryDirection) {
    EXPECT_EQ(velocity_after_one_tick('=', {20, 0}, steering(100, 0)), fixed({20, 0}));
    EXPECT_THAT(velocity_after_one_tick('=', {-30, 40}), is_near(-12, 16));
}

TEST(Motion, AMarbleLeftAloneOnFloorComesToExactRest) {
    for (const Px velocity : {Px{1, 0.5}, Px{-1, -0.5}}) {
        PhysicsFixture physics{room(12, 12, '_')};
        physics.add({192, 192}, velocity);
        physics.run(700);
        EXPECT_EQ(physics[0].velocity, Vec{});
        EXPECT_EQ(physics.wander(10), 0);
    }
}

TEST(Motion, AFallStartsWhenTheCentreIsOverADrop) {
    PhysicsFixture physics{{"==.."}};
    physics.add({61.5, 16}, {1, 0});
    physics.run(2);
    EXPECT_EQ(physics[0].state, MarbleState::Rolling);
    physics.run(1);
    EXPECT_EQ(physics[0].state, MarbleState::Falling);
    physics.run(200);
    EXPECT_EQ(physics.count(EventKind::Fall), 1);
    EXPECT_EQ(physics[0].velocity, Vec{});
}

TEST(Motion, LeavingTheMapOnAnySideStartsAFall) {
    for (const Px velocity : {Px{20, 0}, Px{-20, 0}, Px{0, 20}, Px{0, -20}}) {
        PhysicsFixture physics{{"="}};
        physics.add({16, 16}, velocity);
        physics.run(1);
        EXPECT_EQ(physics[0].state, MarbleState::Falling);
    }
}

TEST(Motion, AFallingMarbleTakesNoInputNoGemAndNoExit) {
    PhysicsFixture physics{{"=.oE"}};
    physics.add({20, 16}, {15, 0});
    physics.run(1);
    physics.inputs[0] = steering(0, 100);
    physics.run(50);
    EXPECT_GT(physics[0].position.x, 96_px);
    EXPECT_EQ(physics[0].position.y, 16_px);
    EXPECT_EQ(physics.count(EventKind::Gem) + physics.count(EventKind::Finish), 0);
}

TEST(Motion, AnExitFinishesOnceAndStopsTheMarble) {
    PhysicsFixture physics{{"==E="}};
    physics.add({16, 16}, {5, 0}, steering(100, 0));
    physics.run(30);
    EXPECT_EQ(physics[0].state, MarbleState::Finished);
    EXPECT_EQ(tile_under(physics[0].position), (TilePos{2, 0}));
    EXPECT_EQ(physics.count(EventKind::Finish), 1);
}

TEST(Motion, TheCentreCannotSkipTheCornerOfAnExitOrACheckpoint) {
    for (const auto& [row, kind] : {std::pair{"=E=", EventKind::Finish}, {"=C=", EventKind::Checkpoint}}) {
        // The centre is on the tile for 0.3 px of a 20 px move, or misses it by as little.
        for (const double shift : {0.2, -0.2}) {
            PhysicsFixture physics{{"===", row, "==="}};
            physics.add({27 + shift, 37}, {14, -14});
            physics.run(1);
            EXPECT_EQ(physics.count(kind), shift > 0 ? 1 : 0) << row << shift;
        }
    }
}

TEST(Motion, AGemIsTakenIfTheCirclesTouchAtAnyPointOfTheMove) {
    for (const double miss : {19.99, 20.01}) {
        PhysicsFixture physics{{"====", "=o==", "===="}};
        physics.add({40.5, 48 - miss}, {20, 0});
        physics.run(2);
        EXPECT_EQ(physics.count(EventKind::Gem), miss < 20 ? 1 : 0);
        EXPECT_EQ(physics.world.has_gem(physics.map.cell({1, 1})), miss > 20);
    }
}

TEST(Motion, AGemReachedByTwoAtOnceGoesToTheNearerWhateverTheirSlots) {
    for (const bool swapped : {false, true}) {
        PhysicsFixture physics{{"===", "=o=", "==="}};
        physics.add({swapped ? 28.5 : 66, 48});
        physics.add({swapped ? 66 : 28.5, 48});
        physics.run(3);
        ASSERT_EQ(physics.count(EventKind::Gem), 1);
        EXPECT_EQ(physics.events.front().marble, swapped ? 1 : 0);
    }
}

TEST(Motion, TheStepReportsWhatHappenedInOrder) {
    PhysicsFixture physics{{".=o==#"}};
    physics.add({48, 16}, {6, 0});
    physics.run(80);
    ASSERT_EQ(physics.events.size(), 3);
    EXPECT_EQ(physics.events[0].kind, EventKind::Gem);
    EXPECT_EQ(physics.events[0].position, fixed({80, 16}));
    EXPECT_EQ(physics.events[1].kind, EventKind::WallBump);
    EXPECT_EQ(physics.events[1].position, fixed({148, 16}));
    EXPECT_GT(physics.events[1].speed, 5_px);
    EXPECT_EQ(physics.events[2].kind, EventKind::Fall);
}

TEST(Motion, ACopyOfTheWorldIsAllThatItTakesToPlayItAgain) {
    PhysicsFixture physics{{"######", "#=o=o#", "#====#", "######"}};
    physics.add({48, 80}, {7, -3}, steering(50, -20));
    physics.add({140, 80}, {-9, 1});
    const World saved = physics.world;
    physics.run(60);
    const World first_time = physics.world;
    ASSERT_GT(physics.count(EventKind::Gem) * physics.count(EventKind::MarbleBump), 0);
    physics.world = saved;
    physics.run(60);
    EXPECT_EQ(physics.world, first_time);
}

TEST(Motion, TheTileTableIsInTheOrderOfTheEnum) {
    for (const TileInfo& tile : tile_table) {
        EXPECT_EQ(&info(tile.tile), &tile) << tile.name;
    }
}

TEST(Motion, SquareRootsAreRoundedDown) {
    for (const std::int64_t root : {1LL, 2LL, 3LL, 255LL, 65'536LL, 2'147'483'647LL, 3'037'000'498LL}) {
        EXPECT_EQ(square_root(root * root), root);
        EXPECT_EQ(square_root(root * root - 1), root - 1);
        EXPECT_EQ(square_root(root * root + 2 * root), root);
    }
}

} // namespace
} // namespace marble::test
