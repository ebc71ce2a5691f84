// What each kind of object does to a marble.
#include "common/sim/bars.h"
#include "common/sim/decks.h"
#include "common/sim/floor_shapes.h"
#include "tests/support/physics_fixture.h"

#include <cmath>
#include <numbers>

namespace marble::test {
namespace {

PhysicsFixture among(std::vector<Object> objects, char ground = '=') {
    return PhysicsFixture{room(20, 12, ground), {}, std::move(objects)};
}

TEST(Angles, GiveUnitVectorsAllRound) {
    for (int step = 0; step < 360; ++step) {
        const Vec unit = unit_at(step * unit_scale / 360);
        EXPECT_NEAR(unit.x.units / double{unit_scale}, std::cos(step * std::numbers::pi / 180), 1e-6);
        EXPECT_NEAR(unit.y.units / double{unit_scale}, std::sin(step * std::numbers::pi / 180), 1e-6);
    }
}

TEST(FloorShapes, EndOnTheirTrueOutline) {
    const Map map =
        map_from(room(20, 12, '.'), {},
                 {{.kind = ObjectKind::Disc, .points = {{200, 200}}, .radius = 100},
                  {.kind = ObjectKind::Polygon, .points = {{400, 100}, {500, 100}, {400, 200}}, .ground = 1},
                  {.kind = ObjectKind::Path, .points = {{100, 200}, {300, 200}}, .width = 20, .ground = 3}});
    EXPECT_EQ(map.surface(fixed({270.6, 270.6})), Tile::Floor);
    EXPECT_EQ(map.surface(fixed({270.8, 270.8})), Tile::Drop);
    EXPECT_EQ(map.surface(fixed({449.9, 150})), Tile::Rough);
    EXPECT_EQ(map.surface(fixed({450.1, 150})), Tile::Drop);
    EXPECT_EQ(map.surface(fixed({200, 209.9})), Tile::Drop) << "the later shape lies on top";
    EXPECT_EQ(map.surface(fixed({200, 210.1})), Tile::Floor);
    for (int point = 0; point < 160 * 96; ++point) {
        const Vec at{px(point % 160 * 4), px(point / 160 * 4)};
        const Tile tile = map.tile(tile_under(at));
        ASSERT_EQ(map.surface(at), tile == Tile::Wall ? tile : paint_at(map.objects(), at).value_or(tile))
            << "the short cut for whole tiles is wrong at " << at;
    }
}

TEST(FloorShapes, PutAnyGroundUnderAGemAndLeaveWallsAndArrowsAlone) {
    PhysicsFixture physics{
        {"_o_>#"},
        {},
        {{.kind = ObjectKind::Path, .points = {{0, 16}, {160, 16}}, .width = 32, .ground = 2}}};
    physics.add({10, 16}, {2, 0});
    physics.run(40);
    EXPECT_THAT(physics[0].velocity, is_near(2, 0));
    EXPECT_EQ(physics.count(EventKind::Gem), 1);
    EXPECT_EQ(physics.map.surface(centre({3, 0})), Tile::ArrowRight);
    EXPECT_EQ(physics.map.surface(centre({4, 0})), Tile::Wall);
}

TEST(Bars, AHurdleBouncesAMarbleAsAWallDoes) {
    PhysicsFixture physics = among({{.kind = ObjectKind::Hurdle, .points = {{300, 100}, {300, 300}}}});
    physics.add({200, 200}, {4, 1});
    physics.run(30);
    EXPECT_THAT(physics[0].velocity, is_near(-2, 1));
    EXPECT_EQ(physics.count(EventKind::WallBump), 1);
}

TEST(Bars, AMarbleHeldAgainstAHurdleOrInAWedgeOfTwoIsStill) {
    for (const int lean : {0, 60}) {
        PhysicsFixture physics =
            among({{.kind = ObjectKind::Hurdle, .points = {{200, 200 - lean}, {400, 200}}},
                   {.kind = ObjectKind::Hurdle, .points = {{200, 200 + lean}, {400, 200}}}},
                  '_');
        physics.add(lean == 0 ? Px{300, 100} : Px{210, 200}, {},
                    lean == 0 ? steering(0, 100) : steering(100, 0));
        physics.run(400);
        EXPECT_LT(physics.wander(20), 0.05);
        EXPECT_EQ(physics[0].state, MarbleState::Rolling);
    }
}

TEST(Bars, ASpinnerThrowsAMarbleTheWayThatItTurnsAndHarderNearItsTip) {
    const auto thrown = [](double distance, int reverse) {
        PhysicsFixture physics = among({{.kind = ObjectKind::Spinner,
                                         .points = {{320, 192}},
                                         .radius = 140,
                                         .duration = 400,
                                         .arms = 1,
                                         .reverse = reverse}});
        physics.add({320 + distance, reverse != 0 ? 172.0 : 212.0});
        physics.run(4);
        return in_px(physics[0].velocity).y;
    };
    const double bar_speed = 2 * std::numbers::pi * 120 / 400;
    EXPECT_NEAR(thrown(120, 0), 1.5 * bar_speed, 0.05);
    EXPECT_NEAR(thrown(120, 1), -1.5 * bar_speed, 0.05);
    EXPECT_NEAR(thrown(60, 0), 0.75 * bar_speed, 0.05);
}

TEST(Bars, AMarbleThatASliderPressesIntoAWallIsCrushedAndFalls) {
    PhysicsFixture physics =
        among({{.kind = ObjectKind::Slider, .points = {{500, 100}, {500, 300}, {602, 100}}, .duration = 60}});
    physics.add({590, 200});
    physics.run(60);
    EXPECT_EQ(physics[0].state, MarbleState::Falling);
    EXPECT_EQ(physics.count(EventKind::Crush), 1);
    EXPECT_EQ(physics.count(EventKind::Fall), 1);
    EXPECT_LE(physics.overlap(physics[0].position), 0.05);
}

TEST(Bars, AMarbleThatIsPutOnOneRollsOffUnhurt) {
    PhysicsFixture physics = among({{.kind = ObjectKind::Hurdle, .points = {{300, 100}, {300, 300}}}}, '_');
    physics[physics.add({301, 200})].ghost = true;
    physics.run(40);
    EXPECT_EQ(physics[0].state, MarbleState::Rolling);
    EXPECT_EQ(physics[0].air, 0);
    EXPECT_GE(physics[0].position.x, 318_px);
}

TEST(Switches, OpenTheDoorsOfTheirChannelForAWhile) {
    const auto gets_through = [](int channel, int delay) {
        PhysicsFixture physics =
            among({{.kind = ObjectKind::Door, .points = {{300, 100}, {300, 300}}, .channel = 1},
                   {.kind = ObjectKind::Switch, .points = {{100, 60}}, .duration = 100, .channel = channel}});
        physics.add({60, 60}, {10, 0});
        physics.run(delay);
        physics[0].state = MarbleState::Out;
        const Slot slot = physics.add({200, 200}, {4, 0});
        physics.run(50);
        EXPECT_EQ(physics.count(EventKind::Switch), 1);
        return physics[slot].position.x > 300_px;
    };
    EXPECT_TRUE(gets_through(1, 20));
    EXPECT_FALSE(gets_through(2, 20));
    EXPECT_FALSE(gets_through(1, 130));
}

TEST(Switches, TurnAClosingDoorBackWithoutAJump) {
    const Object door{.kind = ObjectKind::Door, .channel = 1};
    World world;
    switch_on(world.channel(1), Ticks{10}, Ticks{50});
    const Ratio half_shut = openness(door, world, Ticks{70});
    EXPECT_EQ(half_shut, 0.6_ratio);
    switch_on(world.channel(1), Ticks{70}, Ticks{50});
    EXPECT_EQ(openness(door, world, Ticks{70}), half_shut);
    EXPECT_EQ(openness(door, world, Ticks{80}), 1_ratio);
}

TEST(Decks, APlatformCarriesAMarbleOverADropAndBack) {
    PhysicsFixture physics = among({{.kind = ObjectKind::Platform,
                                     .points = {{100, 100}, {500, 200}},
                                     .width = 64,
                                     .height = 64,
                                     .duration = 120,
                                     .pause = 30}},
                                   '.');
    physics.add({110, 90});
    physics.run(150);
    EXPECT_THAT(physics[0].position, is_near(510, 190));
    physics.run(150);
    EXPECT_THAT(physics[0].position, is_near(110, 90));
    EXPECT_EQ(physics[0].state, MarbleState::Rolling);
}

TEST(Decks, ATrapdoorOpensOnItsBeat) {
    PhysicsFixture physics = among({{.kind = ObjectKind::Trapdoor,
                                     .points = {{200, 200}},
                                     .width = 64,
                                     .height = 64,
                                     .duration = 50,
                                     .pause = 150,
                                     .phase = 25}});
    physics.add({231, 200});
    physics.add({233, 100});
    physics.run(99);
    EXPECT_EQ(physics[0].state, MarbleState::Rolling);
    physics.run(1);
    EXPECT_EQ(physics[0].state, MarbleState::Falling);
    EXPECT_EQ(physics[1].state, MarbleState::Rolling);
}

const Object ramp{.kind = ObjectKind::Ramp, .points = {{150, 200}, {400, 200}}, .width = 64, .duration = 50};

TEST(Ramps, ThrowASlowMarbleToTheLandingOverAGapAHurdleAndARival) {
    PhysicsFixture physics =
        among({ramp,
               {.kind = ObjectKind::Disc, .points = {{220, 200}}, .radius = 40, .ground = 3},
               {.kind = ObjectKind::Hurdle, .points = {{290, 100}, {290, 300}}}});
    physics.add({149.5, 200}, {0.5, 0});
    physics.add({340, 200});
    physics.run(51);
    EXPECT_THAT(physics[0].position, is_near(400, 200));
    EXPECT_EQ(physics[0].state, MarbleState::Rolling);
    EXPECT_THAT(physics[1].position, is_near(340, 200));
    EXPECT_EQ(std::pair(physics.count(EventKind::Jump), physics.count(EventKind::Land)), std::pair(1, 1));
}

TEST(Ramps, ThrowAFastMarbleFurtherAndNoneThatComesFromBehindOrBeside) {
    PhysicsFixture physics = among({ramp});
    physics.add({143, 200}, {7, 0});
    physics.add({160, 175}, {-1, 0});
    physics.add({143, 240}, {1, 0});
    physics.run(51);
    EXPECT_THAT(physics[0].position, is_near(500, 200));
    EXPECT_EQ(physics.count(EventKind::Jump), 1);
}

TEST(Ramps, LeaveNoMarbleHoveringBetweenTwoBars) {
    PhysicsFixture physics = among({ramp,
                                    {.kind = ObjectKind::Hurdle, .points = {{300, 192}, {600, 192}}},
                                    {.kind = ObjectKind::Hurdle, .points = {{300, 208}, {600, 208}}}});
    physics.add({149.5, 200}, {0.5, 0});
    physics.run(200);
    EXPECT_EQ(physics[0].air, 0);
}

TEST(Bars, CrushAMarbleThatIsJammedOnTopOfThem) {
    PhysicsFixture physics = among({{.kind = ObjectKind::Hurdle, .points = {{52, 32}, {52, 300}}}});
    physics.add({48, 200});
    physics.world.marbles[0].ghost = true;
    physics.run(70);
    EXPECT_EQ(physics.count(EventKind::Crush), 1);
}

TEST(Teleporters, KeepTheVelocityAndDoNotSendAMarbleStraightBack) {
    for (const double speed : {0.5, 20.0}) {
        PhysicsFixture physics =
            among({{.kind = ObjectKind::Teleporter, .points = {{400, 100}, {100, 300}}}});
        physics.add({379, 118}, {speed, 0});
        while (physics[0].teleports == 0 && physics.world.clock < Ticks{100}) {
            physics.run(1);
        }
        EXPECT_THAT(physics[0].position, is_near(100, 300));
        EXPECT_THAT(physics[0].velocity, is_near(speed, 0));
        physics.run(20);
        EXPECT_EQ(physics.count(EventKind::Teleport), 1);
    }
}

TEST(Teleporters, WorkBackwardsUnlessTheyAreOneWay) {
    for (const int one_way : {0, 1}) {
        PhysicsFixture physics =
            among({{.kind = ObjectKind::Teleporter, .points = {{400, 100}, {100, 300}}, .one_way = one_way}});
        physics.add({60, 300}, {2, 0});
        physics.run(20);
        EXPECT_EQ(physics.count(EventKind::Teleport), 1 - one_way);
    }
}

TEST(Fields, PushWithinTheirReachAlone) {
    const auto push = [](const Object& field, Px place) {
        PhysicsFixture physics = among({field});
        physics.add(place);
        physics.run(1);
        return physics[0].velocity;
    };
    const Object fan{.kind = ObjectKind::Fan,
                     .points = {{100, 100}, {400, 100}},
                     .width = 64,
                     .duration = 100,
                     .strength = 70};
    EXPECT_THAT(push(fan, {200, 131}), is_near(0.07, 0));
    EXPECT_THAT(push(fan, {200, 133}), is_near(0, 0));
    Object resting = fan;
    resting.pause = 100;
    EXPECT_THAT(push(resting, {200, 100}), is_near(0, 0));
    const Object magnet{
        .kind = ObjectKind::Magnet, .points = {{300, 200}}, .radius = 100, .duration = 100, .strength = 50};
    EXPECT_THAT(push(magnet, {330, 240}), is_near(-0.03, -0.04));
    EXPECT_THAT(push(magnet, {401, 200}), is_near(0, 0));
    const Object dome{.kind = ObjectKind::Bowl, .points = {{300, 200}}, .radius = 100, .strength = -50};
    EXPECT_THAT(push(dome, {330, 240}), is_near(0.015, 0.02));
    EXPECT_THAT(
        push({.kind = ObjectKind::Slope, .points = {{300, 300}, {300, 100}}, .width = 64, .strength = 40},
             {300, 200}),
        is_near(0, -0.04));
}

} // namespace
} // namespace marble::test
