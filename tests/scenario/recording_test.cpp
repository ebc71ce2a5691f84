// What a server records of real clients, and what it sends them of that.
#include "common/level/library.h"
#include "common/replay/verify.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

#include <map>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

ServerConfig playing(const std::string& level, std::size_t fill_to) {
    ServerConfig config = config_for({"S_E"}, fill_to);
    config.rotation = *make_rotation({find_level(level)->level}, {}, {});
    return config;
}

std::map<std::string, Bytes> files_of(const SimHarness& sim) {
    std::map<std::string, Bytes> files;
    for (const ReplayFileChunk& chunk : sim.reported<ReplayFileChunk>()) {
        EXPECT_EQ(chunk.offset, files[chunk.name].size());
        append(files[chunk.name], chunk.bytes);
    }
    return files;
}

SimClient& enter_with_driver(SimHarness& sim, const std::string& name) {
    SimClient& sim_client = sim.join({name});
    sim_client.driver.emplace(name.size(), InputStyle::Stick);
    return sim_client;
}

class EveryMode : public testing::TestWithParam<const char*> {};

TEST_P(EveryMode, RecordedWithJoinsLeavesAndAnAdminVerifiesBitForBit) {
    ServerConfig config = playing(GetParam(), 4);
    SimHarness sim{config};
    sim.conditions.loss_percent = 5;
    std::map<std::uint32_t, Round> truth;
    sim.on_tick = [&] { truth.emplace(sim.round().tick.count, sim.round()); };
    SimClient& ada = enter_with_driver(sim, "Ada");
    SimClient& bob = sim.join({"Bob"});
    sim.run(5s);
    const SimClient& cy = sim.join({{}, "stage", {"Cy"}, "", Secret{0, 3}});
    sim.run(1s);
    bob.client.leave(sim.now());
    ada.client.ask(Spectate{true});
    sim.run(1s);
    ada.client.ask(Spectate{false});
    config.fill_to = 6;
    sim.server().configure(config, sim.now());
    sim.run(1s);
    sim.server().kick(KeyPair{Secret{0, 3}}.public_key, {DisconnectReason::Kicked}, sim.now());
    sim.run(1s);
    sim.server().rooms()[0].arena.begin_next_round();
    sim.run(6s);
    sim.server().stop(sim.now());
    sim.run(20ms);
    ASSERT_THAT(cy.failure(), HasSubstr("sent you away"));

    const auto files = files_of(sim);
    ASSERT_EQ(files.size(), 2);
    std::set<std::string> names;
    for (const auto& [name, bytes] : files) {
        const auto replay = read_replay(bytes);
        ASSERT_TRUE(replay && (*replay)->footer);
        const VerifyResult verdict = verify(**replay);
        EXPECT_EQ(verdict.differs_at, std::nullopt);
        EXPECT_GT(verdict.played, 5s);
        EXPECT_TRUE(verdict.round == truth.at(verdict.round.tick.count));
        for (const PlayerInfo& player_info : (*replay)->roster_at(7s)) {
            names.insert(player_info.name);
        }
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"Ada", "Cy", "Agate"}));
}

INSTANTIATE_TEST_SUITE_P(Recording, EveryMode,
                         testing::Values("grand-tour", "orchard", "the-ring", "stadium", "islands"));

TEST(Recording, ManyRestlessPlayersTakeUnderTwoHundredKilobytesAMinute) {
    for (const char* level : {"scrum", "stadium"}) {
        SimHarness sim{playing(level, 0)};
        for (std::size_t player = 1; player <= 16; ++player) {
            enter_with_driver(sim, std::string(player, 'x'));
        }
        ASSERT_TRUE(sim.run_until([&] { return sim.round().played() >= 60s; }, 70s));
        const std::size_t size = files_of(sim).begin()->second.size();
        RecordProperty(level, std::to_string(size));
        EXPECT_LT(size, 200'000) << level;
    }
}

TEST(Recording, AFinishIsInTheFileBeforeItsTimeIsReported) {
    SimHarness sim{config_for({"#####\n#S_E#\n#S_E#\n#####"})};
    sim.join({"Ada"}).input[0] = steering(100, 0);
    sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until(
        [&] { return !sim.events.empty() && std::holds_alternative<FinishTime>(sim.events.back()); }));
    const FinishTime finish = sim.reported<FinishTime>().at(0);
    const VerifyResult verdict = verify(**read_replay(files_of(sim).at(finish.replay)));
    EXPECT_EQ(verdict.round.first_finish, finish.time);
}

TEST(Recording, APlayerCanFetchTheRoundThatHasEndedWhileTheNextIsPlayed) {
    SimHarness sim{playing("the-ring", 16)};
    sim.conditions.loss_percent = 10;
    SimClient& ada = enter_with_driver(sim, "Ada");
    sim.run(3s);
    ada.client.ask(WantReplay{});
    sim.run(30s);
    EXPECT_THAT(chat_of(ada.client), HasSubstr("no round has ended yet"));
    const std::string name = sim.reported<ReplayFileChunk>().at(0).name;
    sim.server().rooms()[0].arena.begin_next_round();
    ada.client.ask(WantReplay{});
    std::optional<Bytes> fetched;
    ada.on_frame = [&] { fetched = fetched ? fetched : ada.client.take_replay(); };
    ASSERT_TRUE(sim.run_until([&] { return fetched && ada.sees(Phase::Countdown); }));
    EXPECT_GT(fetched->size(), max_replay_chunk);
    EXPECT_EQ(fetched, files_of(sim).at(name));
}

} // namespace
} // namespace marble::test
