#include "tests/support/screening.h"
#include "tests/support/servers.h"

#include <gtest/gtest.h>

namespace marble {
namespace {

TEST(Screen, AFullArenaWithEveryKindOfTileInViewTakesFewDrawCalls) {
    const std::string floor = "#" + std::string(14, '_') + "#\n";
    const std::string wall = std::string(16, '#') + '\n';
    Stage stage{config_for({wall + "#ooPWG.=~<>^v*B#\n[%CH1+2________]\n" + floor + floor +
                            "#______S_______#\n" + floor + floor + "#_____________E#\n" + wall +
                            "---\n[[line]]\npoints = [[40, 140], [90, 150]]\n"},
                           max_players)};
    const Actor& ada = stage.join();
    ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }));
    Screening screening;
    for (int frame = 0; frame < 5; ++frame) {
        stage.run(std::chrono::milliseconds{50});
        const int calls = screening.draw(ada.client, {}, stage.now(), false);
        EXPECT_GT(calls, 15);
        EXPECT_LT(calls, 50);
    }
}

} // namespace
} // namespace marble
