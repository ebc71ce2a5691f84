// What a server records of real clients, and what it sends them of that.
#include "common/level/library.h"
#include "common/replay/verify.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

#include <map>

namespace marble {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

ServerConfig playing(const std::string& level, std::size_t fill_to) {
    ServerConfig config = config_for({"S_E"}, fill_to);
    config.rotation = *make_rotation({find_level(level)->level}, {}, {});
    return config;
}

std::map<std::string, Bytes> files_of(const Stage& stage) {
    std::map<std::string, Bytes> files;
    for (const ReplayPiece& piece : stage.reported<ReplayPiece>()) {
        EXPECT_EQ(piece.offset, files[piece.name].size());
        append(files[piece.name], piece.bytes);
    }
    return files;
}

Actor& enter_with_pilot(Stage& stage, const std::string& name) {
    Actor& actor = stage.join({name});
    actor.pilot.emplace(name.size(), Hands::Stick);
    return actor;
}

class EveryMode : public testing::TestWithParam<const char*> {};

TEST_P(EveryMode, RecordedWithJoinsLeavesAndAnAdminVerifiesBitForBit) {
    ServerConfig config = playing(GetParam(), 4);
    Stage stage{config};
    stage.conditions.loss_percent = 5;
    std::map<std::uint32_t, Round> truth;
    stage.on_tick = [&] { truth.emplace(stage.round().tick.count, stage.round()); };
    Actor& ada = enter_with_pilot(stage, "Ada");
    Actor& bob = stage.join({"Bob"});
    stage.run(5s);
    const Actor& cy = stage.join({{}, "stage", {"Cy"}, "", Secret{0, 3}});
    stage.run(1s);
    bob.client.leave(stage.now());
    ada.client.ask(Watch{true});
    stage.run(1s);
    ada.client.ask(Watch{false});
    config.fill_to = 6;
    stage.server().configure(config, stage.now());
    stage.run(1s);
    stage.server().expel(KeyPair{Secret{0, 3}}.public_key, {Reason::Kicked}, stage.now());
    stage.run(1s);
    stage.server().hall()[0].arena.skip_to_next();
    stage.run(6s);
    stage.server().stop(stage.now());
    stage.run(20ms);
    ASSERT_THAT(cy.failure(), HasSubstr("sent you away"));

    const auto files = files_of(stage);
    ASSERT_EQ(files.size(), 2);
    std::set<std::string> names;
    for (const auto& [name, bytes] : files) {
        const auto replay = read_replay(bytes);
        ASSERT_TRUE(replay && (*replay)->ending);
        const Verdict verdict = verify(**replay);
        EXPECT_EQ(verdict.differs_at, std::nullopt);
        EXPECT_GT(verdict.played, 5s);
        EXPECT_TRUE(verdict.round == truth.at(verdict.round.tick.count));
        for (const Role& role : (*replay)->cast_at(7s)) {
            names.insert(role.name);
        }
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"Ada", "Cy", "Agate"}));
}

INSTANTIATE_TEST_SUITE_P(Recording, EveryMode,
                         testing::Values("grand-tour", "orchard", "the-ring", "stadium", "islands"));

TEST(Recording, ManyRestlessPlayersTakeUnderTwoHundredKilobytesAMinute) {
    for (const char* level : {"scrum", "stadium"}) {
        Stage stage{playing(level, 0)};
        for (std::size_t player = 1; player <= 16; ++player) {
            enter_with_pilot(stage, std::string(player, 'x'));
        }
        ASSERT_TRUE(stage.run_until([&] { return stage.round().played() >= 60s; }, 70s));
        const std::size_t size = files_of(stage).begin()->second.size();
        RecordProperty(level, std::to_string(size));
        EXPECT_LT(size, 200'000) << level;
    }
}

TEST(Recording, AFinishIsInTheFileBeforeItsTimeIsReported) {
    Stage stage{config_for({"#####\n#S_E#\n#S_E#\n#####"})};
    stage.join({"Ada"}).input[0] = steering(100, 0);
    stage.join({"Bob"});
    ASSERT_TRUE(stage.run_until(
        [&] { return !stage.events.empty() && std::holds_alternative<FinishTime>(stage.events.back()); }));
    const FinishTime finish = stage.reported<FinishTime>().at(0);
    const Verdict verdict = verify(**read_replay(files_of(stage).at(finish.replay)));
    EXPECT_EQ(verdict.round.first_finish, finish.time);
}

TEST(Recording, APlayerCanFetchTheRoundThatHasEndedWhileTheNextIsPlayed) {
    Stage stage{playing("the-ring", 16)};
    stage.conditions.loss_percent = 10;
    Actor& ada = enter_with_pilot(stage, "Ada");
    stage.run(3s);
    ada.client.ask(WantReplay{});
    stage.run(30s);
    EXPECT_THAT(chat_of(ada.client), HasSubstr("no round has ended yet"));
    const std::string name = stage.reported<ReplayPiece>().at(0).name;
    stage.server().hall()[0].arena.skip_to_next();
    ada.client.ask(WantReplay{});
    std::optional<Bytes> fetched;
    ada.on_frame = [&] { fetched = fetched ? fetched : ada.client.take_replay(); };
    ASSERT_TRUE(stage.run_until([&] { return fetched && ada.sees(Phase::Countdown); }));
    EXPECT_GT(fetched->size(), max_replay_portion);
    EXPECT_EQ(fetched, files_of(stage).at(name));
}

} // namespace
} // namespace marble
