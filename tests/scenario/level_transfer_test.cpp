#include "common/level/write.h"
#include "tests/support/levels.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

std::string largest_level(int seconds) {
    std::vector<std::string> rows = room(512, 512, '.');
    rows[500].replace(500, 5, "S__#E");
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text + "@" + std::to_string(seconds) + "@Large@";
}

ClientConfig with_cache(std::map<Digest, std::string>& files) {
    const auto find = [&](const Digest& hash) {
        return files.contains(hash) ? std::optional{files[hash]} : std::nullopt;
    };
    const auto keep = [&](const Digest& hash, const std::string& text) { files[hash] = text; };
    return {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .level_cache = {find, keep}};
}

TEST(LevelTransfer, TheLargestLevelArrivesThroughHeavyLossWhileOthersPlayOn) {
    const std::string level = largest_level(600);
    SimHarness sim{config_for({level})};
    const SimClient& playing = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return playing.sees(Phase::Playing); }));

    sim.conditions = {150ms, 20ms, 20};
    SimClient& ada = sim.join();
    std::vector<double> progress;
    ada.on_frame = [&] {
        if (const auto download = ada.client.download()) {
            progress.push_back(download->progress);
        }
    };
    const Time began = sim.now();
    const std::uint64_t snapshots = playing.client.counters().snapshots;
    ASSERT_TRUE(sim.run_until([&] { return ada.client.world() != nullptr; }, 15s));
    RecordProperty("milliseconds", static_cast<int>((sim.now() - began) / 1ms));
    EXPECT_EQ(level_hash(*ada.world().setup().level), level_hash(*level_from(level)));
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
    EXPECT_GT(progress.back(), 0.85);
    EXPECT_GT(playing.client.counters().snapshots - snapshots, (sim.now() - began) / 40ms * 6 / 10)
        << "a fifth are lost, and a few overtaken";
}

TEST(LevelTransfer, ALevelThatChangesDuringItsDownloadEndsOnTheRightOne) {
    SimHarness sim{config_for({largest_level(1), "S_#E\n@600@Small@"})};
    const SimClient& playing = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return playing.sees(Phase::Results); }));
    sim.run(results_time - 800ms);
    const SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return sim.round().phase == Phase::Waiting; }));
    EXPECT_EQ(ada.client.download().value_or(Download{}).level_name, "Large");
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    EXPECT_EQ(ada.world().setup().level->name, "Small");
}

TEST(LevelTransfer, ACachedLevelIsNotFetchedAndADamagedOneIs) {
    const std::string level = "S" + std::string(400, '_') + "E\n@60@Real name@";
    std::map<Digest, std::string> files;
    const auto fetches = [&] {
        SimHarness sim{config_for({level})};
        SimClient& ada = sim.join(with_cache(files));
        bool fetched = false;
        ada.on_frame = [&] { fetched = fetched || ada.client.download(); };
        EXPECT_TRUE(sim.run_until([&] { return ada.client.world() != nullptr; }));
        EXPECT_EQ(write_level(*ada.world().setup().level), write_level(*level_from(level)));
        return fetched;
    };
    EXPECT_TRUE(fetches());
    ASSERT_EQ(files.size(), 1);
    std::string& cached = files.begin()->second;
    cached.replace(cached.find("Real"), 4, "Other");
    EXPECT_FALSE(fetches());
    for (const char damage : {'#', '?'}) {
        cached[5] = damage;
        EXPECT_TRUE(fetches());
        EXPECT_FALSE(fetches()) << "it should have been replaced";
    }
}

} // namespace
} // namespace marble::test
