// The camera and the measurements, which need no window.
#include "client/core/camera_controller.h"
#include "tests/support/round_fixture.h"
#include "tools/harness/net_stats.h"

namespace marble::test {

using namespace client;
using namespace tools;

namespace {

using namespace std::chrono_literals;

constexpr Vec half_view{500_px, 300_px};

Vec settle(Camera& camera, const MarblePose& marble, const Map& map, Time frame = 16ms, Time total = 4s) {
    Vec centre;
    for (Time passed{}; passed < total; passed += frame) {
        centre = camera.follow(std::array{marble}, map, half_view, frame).centre;
    }
    return centre;
}

TEST(Camera, EasesToTwentyFiveTicksAheadAlikeAtAnyFrameRate) {
    const Map map = map_from(room(100, 100));
    const MarblePose marble{fixed({1600, 1600}), fixed({4, -2}), MarbleState::Rolling};
    for (const Time frame : {40ms, 4ms}) {
        Camera camera;
        EXPECT_THAT(settle(camera, marble, map, frame, 200ms), is_near(1655, 1572.5, 0.5));
        EXPECT_THAT(settle(camera, marble, map, frame), is_near(1700, 1550, 0.1));
    }
}

TEST(Camera, KeepsAMarbleAtTopSpeedInThePicture) {
    Camera camera;
    const MarblePose marble{fixed({1600, 1600}), fixed({0, 20}), MarbleState::Rolling};
    EXPECT_LT(settle(camera, marble, map_from(room(100, 100))).y - marble.position.y, half_view.y - 100_px);
}

TEST(Camera, GlidesToAMarbleThatCameBack) {
    const Map map = map_from(room(100, 100));
    Camera camera;
    settle(camera, {fixed({2000, 1600}), {}, MarbleState::Falling, false, 1}, map);
    const MarblePose back{fixed({1000, 1600}), {}, MarbleState::Rolling};
    EXPECT_GT(camera.follow(std::array{back}, map, half_view, 16ms).centre.x, 1700_px);
    EXPECT_THAT(settle(camera, back, map), is_near(1000, 1600, 0.1));
}

TEST(Camera, ShowsASmallMapWhole) {
    Camera camera;
    EXPECT_THAT(settle(camera, {fixed({48, 48}), {}, MarbleState::Rolling}, map_from(room(10, 6))),
                is_near(160, 77.3, 0.1));
}

TEST(Camera, ZoomsOutToHoldAllThePlayersAtOneScreenAndInAgain) {
    const Map map = map_from(room(200, 200));
    Camera camera;
    std::array marbles{MarblePose{fixed({3000, 3000}), {}, MarbleState::Rolling},
                       MarblePose{fixed({3050, 3000}), fixed({0, 10}), MarbleState::Rolling}};
    CameraPose camera_pose;
    for (int frame = 0; frame < 200; ++frame) {
        marbles[1].position.y = px(3000 + 16 * std::min(frame, 100));
        camera_pose = camera.follow(marbles, map, half_view, 16ms);
        for (const MarblePose& marble : marbles) {
            ASSERT_LT(abs(marble.position.y - camera_pose.centre.y).units,
                      half_view.y.units * camera_pose.zoom)
                << frame;
        }
    }
    EXPECT_GT(camera_pose.zoom, 3);
    marbles[1].position = marbles[0].position;
    EXPECT_NEAR(camera.follow(marbles, map, half_view, 5s).zoom, 1, 0.01);
}

TEST(CameraController, ASpectatorFollowsTheLeaderStepsToOthersAndRoamsFreely) {
    RoundFixture race{"race", "SS" + std::string(200, '_') + "E", 2};
    race.run_to(Phase::Playing);
    race.put(0, {1000, 16});
    race.put(1, {3000, 16});
    const MarblePoses poses = poses_of(race.round);
    const FrameView frame{race.setup, race.round, poses, {}};
    CameraController camera_controller;
    EXPECT_NEAR(in_px(camera_controller.update(frame, {}, half_view, 5s).centre).x, 3000, 1);
    for (int repeat = 0; repeat < 2; ++repeat) { // A key that is held steps once.
        EXPECT_NEAR(in_px(camera_controller.update(frame, {steering(100, 0)}, half_view, 5s).centre).x, 1000,
                    1);
    }
    EXPECT_NEAR(in_px(camera_controller.update(frame, {steering(100, 0), true}, half_view, 100ms).centre).x,
                1070, 1);
    EXPECT_TRUE(camera_controller.is_free());
}

TEST(MarblePoses, AMarbleThatCameBackIsNeverDrawnOnTheWayThere) {
    const MarblePose fallen{fixed({900, 0}), {}, MarbleState::Falling, false, 0.99};
    const MarblePose back{fixed({16, 0}), {}, MarbleState::Rolling};
    EXPECT_EQ(mix(fallen, back, 0.3).position, fallen.position);
    EXPECT_EQ(mix(fallen, back, 0.7).position, back.position);
}

TEST(InputHistory, ATapBetweenTwoTicksGoesToTheNextOneOnly) {
    InputHistory log{Tick{5}, 1};
    log.fill_to(Tick{5}, {steering(100, 0)});
    log.fill_to(Tick{7}, {});
    EXPECT_EQ(log.at(Tick{6}), LocalInput{steering(100, 0)});
    EXPECT_EQ(log.at(Tick{7}), LocalInput{});
}

TEST(InputHistory, ADashOrATurnBetweenTwoTicksIsNotHiddenByAKeyThatIsHeld) {
    InputHistory log{Tick{5}, 1};
    log.fill_to(Tick{5}, {Input{100, -100, true}});
    log.fill_to(Tick{5}, {steering(100, 0)});
    log.fill_to(Tick{7}, {steering(100, 0)});
    EXPECT_EQ(log.at(Tick{6}), (LocalInput{Input{100, -100, true}}));
    EXPECT_EQ(log.at(Tick{7}), LocalInput{steering(100, 0)});
}

TEST(Percentiles, GiveTheNearestRank) {
    Percentiles distances;
    EXPECT_EQ(distances.percentile(50), std::nullopt);
    for (int i = 1; i <= 200; ++i) {
        distances.add(px(i) / 2);
    }
    EXPECT_EQ(distances.percentile(50), 50);
    EXPECT_EQ(distances.percentile(99), 99);
}

} // namespace
} // namespace marble::test
