// The instant replay, the camera of a sumo bout, and the split screen.
#include "client/core/camera_controller.h"
#include "client/core/instant_replay.h"
#include "client/core/split_screen.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

constexpr Vec half_window{500_px, 300_px};

struct Watched {
    /// The subject's place in each frame of the instant replay.
    std::vector<Vec> places;
    double closest_zoom = 1;
    double last_zoom = 1;
};

/// Plays until the next bout has lined up, with one frame for each tick.
Watched watch(RoundFixture& game, Slot subject) {
    InstantReplay replay;
    Watched watched;
    for (int ticks_after = 0; ticks_after < 80; ticks_after += game.round.bout.number > 1 ? 1 : 0) {
        const Round before = game.round;
        game.run(Ticks{1});
        std::vector<ConfirmedEvent> confirmed;
        find_confirmed_events(before, game.round, game.setup, confirmed);
        const MarblePoses poses = poses_of(game.round);
        replay.update({game.setup, game.round, poses, {}, {}, {}, confirmed}, Ticks{1});
        if (replay.playing()) {
            EXPECT_TRUE(game.round.bout.decided_at) << "it may play only in the pause";
            watched.places.push_back(replay.playing()->poses[subject].position);
        }
        watched.last_zoom = replay.close_in({}).zoom;
        watched.closest_zoom = std::min(watched.closest_zoom, watched.last_zoom);
    }
    return watched;
}

TEST(InstantReplays, ShowAGoalAtHalfSpeedFromCloseByWithinThePause) {
    RoundFixture football{"football", "#[1_______B==========]#\n#[2________==========]#", 2};
    football.run_to(Phase::Playing);
    football.put(football.round.ball(), {360, 16}, {3, 0});
    const Watched watched = watch(football, football.round.ball());
    ASSERT_NEAR(static_cast<double>(watched.places.size()), 150, 2);
    EXPECT_NEAR(in_px(watched.places[60] - watched.places[20]).x, 3 * 40 / 2.0, 3);
    EXPECT_LT(watched.closest_zoom, 0.6);
    EXPECT_GT(watched.last_zoom, 0.99);
}

TEST(InstantReplays, GoBackToTheLastKnockOffOfABout) {
    RoundFixture sumo{"sumo", "S=====+=====S", 2};
    sumo.run_to(Phase::Playing);
    sumo.put(1, {250, 16}, {2, 0});
    const Watched watched = watch(sumo, 1);
    ASSERT_FALSE(watched.places.empty());
    EXPECT_LT(watched.places.front().x, 350_px);
    EXPECT_GT(watched.places.back().x, 416_px);
}

TEST(SumoCamera, ClosesInAsTheFloorGoes) {
    std::vector<std::string> rows(15, std::string(15, '_'));
    rows[7].replace(6, 3, "S+S");
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    RoundFixture sumo{"sumo", text, 2};
    sumo.run_to(Phase::Playing);
    CameraController camera;
    const auto zoom = [&] {
        const MarblePoses poses = poses_of(sumo.round);
        return camera.update({sumo.setup, sumo.round, poses, {}, std::array<Slot, 1>{0}}, {}, half_window, 9s)
            .zoom;
    };
    EXPECT_GT(zoom(), 0.95);
    sumo.run_until([&] { return sumo.round.world.brink < 15; });
    EXPECT_LT(zoom(), 0.7);
}

TEST(SplitScreens, ComeWhenPlayersDriftApartAndGoWhenTheyMeet) {
    RoundFixture race{"race", "SS" + std::string(200, '_') + "E", 2};
    race.run_to(Phase::Playing);
    CameraController camera;
    SplitScreen split;
    const auto panes_at = [&](double apart) {
        race.put(0, {1000, 16});
        race.put(1, {1000 + apart, 16});
        const MarblePoses poses = poses_of(race.round);
        const std::array<Slot, 2> own{0, 1};
        const FrameView frame{race.setup, race.round, poses, {}, own};
        return split.update(frame, camera.update(frame, {}, half_window, 9s), half_window, 9s);
    };
    EXPECT_TRUE(panes_at(1400).empty());
    const std::vector<CameraPose> panes = panes_at(3000);
    ASSERT_EQ(panes.size(), 2);
    EXPECT_NEAR(in_px(panes[0].centre).x, 1000, 1);
    EXPECT_NEAR(in_px(panes[1].centre).x, 4000, 1);
    EXPECT_EQ(panes_at(1400).size(), 2) << "it does not flicker at the threshold";
    EXPECT_TRUE(panes_at(500).empty());
}

} // namespace
} // namespace marble::test
