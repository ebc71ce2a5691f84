// Getting in, being turned away and leaving, on virtual time.
#include "common/net/wire.h"
#include "tests/support/levels.h"
#include "tests/support/stage.h"

#include <gmock/gmock.h>

namespace marble {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* yard = "#########\n#_______#\n#___S___#\n#_______#\n########E";
constexpr Address stranger{{9}, 9};

std::vector<std::string> names(const Stage& stage, std::size_t arena = 0) {
    std::vector<std::string> names;
    for (const PlayerStatus& player : stage.server.arena(arena).status().players) {
        names.push_back(player.name);
    }
    return names;
}

TEST(Joining, TakesUnderASecondAndTheRaceStartsWithinTen) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join();
    EXPECT_TRUE(stage.run_until([&] { return ada.client.game() != nullptr; }, 1s));
    EXPECT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }, 9s));
}

TEST(Joining, EveryAddressOfTheHostIsTried) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join({"Ada"}, {stranger, Stage::server_address});
    EXPECT_TRUE(stage.run_until([&] { return ada.client.link().joined(); }, 1s));
}

TEST(Joining, TheLargestLevelArrivesThroughLoss) {
    std::vector<std::string> rows = room(512, 512, '.');
    rows[500].replace(500, 3, "S_E");
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    Stage stage{config_for({text})};
    stage.loss_percent = 20;
    const Actor& ada = stage.join();
    ASSERT_TRUE(stage.run_until([&] { return ada.client.game() != nullptr; }));
    EXPECT_EQ(level_hash(*ada.game().setup().level), level_hash(*level_from(text)));
    EXPECT_LE(stage.largest_datagram, max_datagram_size);
}

TEST(Joining, SixtyFourPlayAndTheNextIsToldThatTheServerIsFull) {
    Stage stage{config_for({yard}, 6)};
    const Actor& first = stage.join({"a", "b", "c", "d"});
    for (int client = 1; client < 16; ++client) {
        stage.join({"a", "b", "c", "d"});
    }
    stage.run(1500ms);
    const Actor& late = stage.join();
    stage.run(500ms);
    EXPECT_THAT(late.failure(), HasSubstr("test:1 is full"));
    EXPECT_EQ(standings(first.game().confirmed()).size(), 64);
    EXPECT_EQ(first.client.counters().desyncs, 0);
    EXPECT_LE(stage.largest_datagram, max_datagram_size);
}

TEST(Joining, NewcomersGoWherePeopleAreUntilThatArenaIsFull) {
    ServerConfig config = config_for({yard});
    config.arenas = 3;
    config.players_per_arena = 2;
    Stage stage{config};
    for (const char* name : {"Ada", "Bob", "Cy"}) {
        stage.join({name});
        stage.run(500ms);
    }
    EXPECT_THAT(names(stage, 0), ElementsAre("Ada", "Bob"));
    EXPECT_THAT(names(stage, 1), ElementsAre("Cy"));
    EXPECT_THAT(names(stage, 2), IsEmpty());
}

TEST(Joining, ASilentServerIsGivenUpOnWithAdvice) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join({"Ada"}, {stranger});
    stage.run(Link::connect_limit + 100ms);
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr("test:1 does not answer"), HasSubstr("UDP")));
}

TEST(Joining, AnotherVersionIsNamedBesideOurs) {
    Stage stage{config_for({yard})};
    const Version newer{protocol_version + 1, rules_version, "9.9.9"};
    stage.server.receive({stranger, write_greeting({newer, Hello{}})}, {});
    const std::vector<Datagram> answers = stage.server.take_datagrams();
    ASSERT_EQ(answers.size(), 1);
    EXPECT_EQ(answers[0].bytes, write_greeting({our_version(), std::nullopt}));

    Actor& ada = stage.join();
    ada.client.receive({Stage::server_address, write_greeting({newer, std::nullopt})}, {});
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr(describe(newer)), HasSubstr(describe(our_version()))));
}

TEST(Joining, AnAddressThatHasNotEchoedItsCookieGetsNoSeatAndNoLargerAnswer) {
    Stage stage{config_for({yard})};
    const Bytes hello = write_greeting({our_version(), Hello{~0ULL}});
    stage.server.receive({stranger, hello}, {});
    const Bytes answer = stage.server.take_datagrams().at(0).bytes;
    EXPECT_LE(answer.size(), hello.size());

    const auto challenge =
        std::get<Challenge>(read_greeting(answer).value_or(Greeting{}).message.value_or(Hello{}));
    const Bytes request =
        write_greeting({our_version(), JoinRequest{challenge.nonce, challenge.cookie, {"Eve"}}});
    stage.server.receive({{{8}, 9}, request}, {});
    stage.server.receive({stranger, request}, 25s);
    stage.server.receive({stranger, answer}, {});
    EXPECT_THAT(names(stage), IsEmpty());
    EXPECT_THAT(stage.server.take_datagrams(), IsEmpty());

    stage.server.receive({stranger, request}, 1s);
    stage.server.receive({stranger, request}, 1s);
    EXPECT_THAT(names(stage), ElementsAre("Eve"));
}

TEST(Joining, JunkDisturbsNeitherSide) {
    Stage stage{config_for({yard})};
    Actor& ada = stage.join();
    Random random{1};
    stage.on_tick = [&] {
        Bytes junk = write_greeting({our_version(), JoinRequest{1, 2, {"x"}}});
        junk.resize(random.next() % 100);
        for (std::uint8_t& byte : junk) {
            byte = random.percent(20) ? static_cast<std::uint8_t>(random.next()) : byte;
        }
        stage.server.receive({ada.address, junk}, stage.now());
        ada.client.receive({ada.client.link().joined() ? Stage::server_address : stranger, junk},
                           stage.now());
    };
    stage.run(10s);
    EXPECT_THAT(names(stage), ElementsAre("Ada"));
    EXPECT_EQ(ada.failure(), "");
    EXPECT_EQ(ada.client.counters().ticks_guessed, 0);
}

TEST(Leaving, WithAGoodbyeFreesTheSeatAtOnce) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join();
    Actor& bob = stage.join({"Bob"});
    ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }));
    const Slot slot = bob.slot();
    bob.client.leave(stage.now());
    stage.run(500ms);
    EXPECT_THAT(names(stage), ElementsAre("Ada"));
    EXPECT_EQ(ada.client.scene()[slot].state, MarbleState::Absent);
    EXPECT_EQ(ada.client.seat(slot).name, "");
}

TEST(Leaving, InSilenceIsNoticedByBothSides) {
    Stage stage{config_for({yard})};
    Actor& ada = stage.join();
    stage.run(1s);
    ada.unplugged = true;
    stage.run(silence_limit + 200ms);
    EXPECT_THAT(names(stage), IsEmpty());
    EXPECT_THAT(ada.failure(), HasSubstr("stopped answering"));
}

TEST(Leaving, AServerThatStopsTellsItsClients) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join();
    stage.run(1s);
    stage.server.stop(stage.now());
    stage.run(100ms);
    EXPECT_THAT(ada.failure(), HasSubstr("shut down"));
}

} // namespace
} // namespace marble
