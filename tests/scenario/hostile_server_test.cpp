// A server that means harm. The fuzz target `client-packets` looks for more.
#include "client/store/level_cache.h"
#include "common/net/wire.h"
#include "common/rules/modes.h"
#include "tests/support/heap.h"
#include "tests/support/hostile_server.h"
#include "tests/support/levels.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::HasSubstr;

std::string failure_of(const HostileServer& server) {
    return server.client.connection().failure().value_or(Error{}).message;
}

Setup race_on(const std::string& level, std::size_t capacity = 2) {
    return {level_from(level), *find_mode("race"), {}, capacity};
}

TEST(HostileServer, CannotHaveAModePlayedOnALevelThatLacksItsTiles) {
    for (const char* mode : {"gems", "sumo", "football", "hill"}) {
        HostileServer server;
        const marble::Setup setup{level_from("S_E"), *find_mode(mode), {}, 2};
        server.begin_round(setup, "S_E");
        server.send_snapshot(Round{setup, {}});
        EXPECT_EQ(server.client.world(), nullptr) << mode;
        EXPECT_THAT(failure_of(server), HasSubstr("sent a level that cannot be used"));
    }
}

TEST(HostileServer, CannotFillTheMemoryWithNewsOrChat) {
    HostileServer server;
    server.echoes = false;
    const marble::Setup setup = race_on("S_E", max_players);
    server.begin_round(setup, "S_E");
    Round round{setup, {}};
    const auto flood = [&](int snapshots) {
        for (; snapshots > 0; --snapshots) {
            round.tick = round.tick.next();
            for (Player& player : round.players) {
                player.fell_at = Ticks{1 + snapshots % 2};
            }
            server.send_snapshot(round);
            server.send_reliable(*shared(ChatLine{1, "Eve", "Hello"}));
            server.pass_frame(Time{1});
        }
        return heap_use().bytes;
    };
    const std::int64_t before = flood(100);
    EXPECT_LT(flood(400) - before, 20'000);
    EXPECT_EQ(server.client.counters().snapshots, 500);
}

TEST(HostileServer, CannotFreezeTheGameByHavingLevelsLoadedWithoutEnd) {
    int loaded = 0;
    HostileServer server{{.keep = [&](const Digest& /*hash*/, const std::string& /*text*/) { ++loaded; }}};
    for (int round = 0; round < 100; ++round) {
        server.begin_round(race_on("S_E"), "S_E");
    }
    EXPECT_LT(loaded, 10);
    EXPECT_THAT(failure_of(server), HasSubstr("faster than they can be played"));
}

TEST(HostileServer, CannotTurnTheClockBack) {
    HostileServer server;
    const marble::Setup setup = race_on("S_E");
    server.begin_round(setup, "S_E");
    server.send_snapshot(Round{setup, Tick{100}});
    for (const std::uint32_t tick : {0x6000'0000U, 0xc000'0000U}) { // Right round the wrap.
        server.send_packet(encode(ServerPacket{{}, SnapshotFragment{{tick}, {}, 0, 2, {1}}}));
    }
    server.send_snapshot(Round{setup, Tick{90}});
    EXPECT_EQ(server.client.world()->confirmed().tick, Tick{100});
}

TEST(HostileServer, HasNoSayInWhereItsLevelIsKept) {
    const TempFolder home;
    HostileServer server{level_folder(home.path() / "cache" / "levels")};
    const std::string text = "S_E\n---\nname = \"../../evil\"\n";
    server.begin_round(race_on(text), text);
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{home.path()}) {
        files.push_back(entry.path().lexically_relative(home.path()));
    }
    EXPECT_THAT(files, testing::ElementsAre("cache", "cache/levels",
                                            "cache/levels/" + level_hash(*level_from(text)) + ".txt"));
}

} // namespace
} // namespace marble::test
