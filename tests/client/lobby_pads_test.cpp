// Choosing by rolling onto the lobby's pads, and emotes on one button.
#include "client/core/emote_picker.h"
#include "client/core/lobby_pads.h"
#include "common/rules/advance.h"
#include "common/rules/lobby.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace client;
using namespace std::chrono_literals;

TEST(LobbyPads, CoverExactlyTheRoughGround) {
    const Map& map = lobby_level()->map;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            EXPECT_EQ(lobby_pad_at(centre({x, y})) != nullptr, map.tile({x, y}) == Tile::Rough)
                << x << ", " << y;
        }
    }
}

TEST(LobbyPads, AreChosenOnceByStoppingAndNotByRollingAcross) {
    const marble::Setup setup{lobby_level(), lobby_mode(), {}, 1};
    Round round{setup, {}};
    Workspace work{setup.marbles()};
    TickRecord record{1};
    record.arrivals = {{0}};
    advance(round, setup, record, work);
    record.arrivals.clear();
    round.world.marbles[0].position = centre({5, 6});
    record.inputs[0] = steering(Input::full, 0);

    PadTimer timer;
    std::vector<const LobbyPad*> chosen;
    for (Ticks tick{}; tick < 10s; ++tick) {
        advance(round, setup, record, work);
        if (const LobbyPad* pad = timer.update(pose_of(round, 0), tick)) {
            chosen.push_back(pad);
        }
    }
    EXPECT_THAT(chosen, testing::ElementsAre(lobby_pad_at(centre({16, 6}))));
}

TEST(EmotePicker, StepsOnWithEachQuickPressAndSendsAfterARest) {
    EmotePicker picker;
    for (const Time press : {1000ms, 1200ms, 1400ms}) {
        EXPECT_FALSE(picker.update(true, press));
    }
    EXPECT_FALSE(picker.update(false, 1800ms));
    EXPECT_EQ(picker.update(false, 1900ms), Emote::Oops);
    EXPECT_FALSE(picker.update(true, 3s));
    EXPECT_EQ(picker.update(false, 4s), Emote::Hello);
}

} // namespace
} // namespace marble::test
