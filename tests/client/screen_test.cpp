#include "common/os/files.h"
#include "tests/fuzz/client_packets.h"
#include "tests/fuzz/targets.h"
#include "tests/support/offscreen_renderer.h"
#include "tests/support/servers.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(Screen, AFullArenaWithEveryKindOfTileInViewTakesFewDrawCalls) {
    const std::string floor = "#" + std::string(14, '_') + "#\n";
    const std::string wall = std::string(16, '#') + '\n';
    SimHarness sim{config_for({wall + "#ooPWG.=~<>^v*B#\n[%CH1+2________]\n" + floor + floor +
                               "#______S_______#\n" + floor + floor + "#_____________E#\n" + wall +
                               "---\n[[line]]\npoints = [[40, 140], [90, 150]]\n"},
                              max_players)};
    const SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    OffscreenRenderer renderer;
    for (int frame = 0; frame < 5; ++frame) {
        sim.run(std::chrono::milliseconds{50});
        const int calls = renderer.draw(ada.client, {}, sim.now(), false);
        EXPECT_GT(calls, 15);
        EXPECT_LT(calls, 60);
    }
}

/// The fuzzer has no window. To draw all that it has found so far, name its corpus in MARBLE_TEST_CORPUS.
TEST(Screen, DrawsWhateverAHostileServerSends) {
    std::vector<Bytes> scripts = fuzz_target("client-packets").seeds();
    const char* corpus = std::getenv("MARBLE_TEST_CORPUS");
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{corpus != nullptr ? corpus : FIXTURES "/findings"}) {
        if (entry.path().parent_path().filename() == "client-packets") {
            append(scripts.emplace_back(), bytes_of(*read_file(entry.path(), 1 << 20)));
        }
    }
    OffscreenRenderer renderer;
    int frames_of_a_game = 0;
    for (const Bytes& script : scripts) {
        HostileServer server;
        renderer.forget_game();
        server.on_frame = [&] {
            const bool with_all = frames_of_a_game % 2 == 0;
            renderer.draw(server.client, {with_all, with_all}, server.now, false);
            if (server.client.world() != nullptr) {
                ++frames_of_a_game;
            }
        };
        play_script(script, server);
    }
    EXPECT_GT(frames_of_a_game, 50);
}

} // namespace
} // namespace marble::test
