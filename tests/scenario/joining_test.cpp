// Getting in, being turned away and leaving, on virtual time.
#include "common/rules/standings.h"
#include "tests/support/servers.h"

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

TEST(Joining, TakesUnderASecondAndTheRaceStartsWithinTen) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join();
    EXPECT_TRUE(stage.run_until([&] { return ada.client.game() != nullptr; }, 1s));
    EXPECT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }, 9s));
}

TEST(Joining, EveryAddressOfTheHostIsTried) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join({{stranger, Stage::server_address}, "stage", {"Ada"}});
    EXPECT_TRUE(stage.run_until([&] { return ada.client.link().joined(); }, 1s));
}

TEST(Joining, SixtyFourPlayAndTheNextIsToldThatTheServerIsFull) {
    Stage stage{config_for({yard}, 6)};
    std::size_t largest = 0;
    stage.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        largest = std::max(largest, sent.bytes.size());
    };
    const Actor& first = stage.join({"a", "b", "c", "d"});
    for (int client = 1; client < 16; ++client) {
        stage.join({"a", "b", "c", "d"});
    }
    stage.run(1500ms);
    const Actor& late = stage.join();
    stage.run(1s);
    EXPECT_THAT(late.failure(), HasSubstr("stage is full"));
    EXPECT_FALSE(late.client.link().joined());
    EXPECT_EQ(standings(first.game().confirmed(), stage.arena().setup()).size(), 64);
    EXPECT_EQ(first.client.counters().desyncs, 0);
    EXPECT_LE(largest, max_datagram_size);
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
    const Actor& ada = stage.join({{stranger}, "stage", {"Ada"}});
    stage.run(Link::connect_limit + 100ms);
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr("stage does not answer"), HasSubstr("UDP")));
}

TEST(Joining, AnotherVersionIsNamedBesideOurs) {
    Stage stage{config_for({yard})};
    const Version newer{protocol_version + 1, rules_version, "9.9.9"};
    stage.server().receive({stranger, write_greeting({newer, Hello{}})}, {});
    const std::vector<Datagram> answers = datagrams_from(stage.server());
    ASSERT_EQ(answers.size(), 1);
    EXPECT_EQ(answers[0].bytes, write_greeting({our_version(), std::nullopt}));

    Actor& ada = stage.join();
    ada.client.receive({Stage::server_address, write_greeting({newer, std::nullopt})}, {});
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr(describe(newer)), HasSubstr(describe(our_version()))));
}

TEST(Joining, APasswordIsCheckedAndNeitherItNorANameCrossesTheWire) {
    ServerConfig config = config_for({yard});
    config.password = "open sesame";
    Stage stage{config};
    stage.conditions.loss_percent = 20;
    std::string wire;
    stage.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        wire.append(sent.bytes.begin(), sent.bytes.end());
    };
    const Actor& right = stage.join(ClientConfig{{}, "stage", {"Adelheid"}, "open sesame"});
    const Actor& wrong = stage.join(ClientConfig{{}, "stage", {"Eve"}, "open sesame "});
    const Actor& none = stage.join({"Mallory"});
    stage.run(5s);
    EXPECT_NE(right.client.game(), nullptr);
    EXPECT_THAT(wrong.failure(), HasSubstr("did not accept the password"));
    EXPECT_THAT(none.failure(), HasSubstr("needs a password"));
    EXPECT_THAT(names(stage), ElementsAre("Adelheid"));
    EXPECT_THAT(
        wire, AllOf(HasSubstr("MRBL"), testing::Not(testing::AnyOf(HasSubstr("sesame"), HasSubstr("Adelheid"),
                                                                   HasSubstr("#____")))));
}

TEST(Joining, AServerWhoseKeyIsNotTrustedIsSentNothingPastTheSecondMessage) {
    ServerConfig config = config_for({yard});
    config.key = Secret{5};
    const PublicKey shown = KeyPair{*config.key}.public_key;
    Stage stage{config};
    int completions = 0;
    stage.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        const auto greeting = read_greeting(sent.bytes);
        completions += !greeting || std::holds_alternative<Completion>(*greeting->message) ? 1 : 0;
    };
    const Actor& changed = stage.join(
        {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .server_key = PublicKey{1}});
    const Actor& unsure = stage.join({.server_addresses = {},
                                      .server_name = "stage",
                                      .names = {"Bob"},
                                      .password = "x",
                                      .key_doubt = "the list is damaged"});
    stage.run(2s);
    EXPECT_EQ(completions, 0);
    EXPECT_THAT(changed.failure(), HasSubstr("another key"));
    EXPECT_THAT(unsure.failure(), HasSubstr("the list is damaged"));
    EXPECT_EQ(changed.client.link().untrusted_key(), shown);
    EXPECT_EQ(changed.client.link().server_key(), std::nullopt);

    stage.join({.server_addresses = {},
                .server_name = "stage",
                .names = {"Cy"},
                .server_key = shown,
                .key_doubt = "the list is damaged"});
    stage.run(1s);
    EXPECT_THAT(names(stage), ElementsAre("Cy"));
}

TEST(Joining, MovingToAnotherAddressFreesNoneOfTheLimitOfTheFirst) {
    ServerConfig config = config_for({yard});
    config.players_per_address = 1;
    Stage stage{config};
    Actor& first = stage.join({"a"});
    stage.run(1s);
    const Address home = std::exchange(first.address, stranger);
    stage.run(1s);
    Actor& second = stage.join({"b"});
    second.address = home;
    stage.run(1s);
    EXPECT_THAT(second.failure(), HasSubstr("from your network"));
}

TEST(Joining, ASessionThatMovesIntoABannedRangeIsSentAway) {
    ServerConfig config = config_for({yard});
    config.banned = {AddressRange{stranger, 64}};
    Stage stage{config};
    Actor& eve = stage.join({"Eve"});
    stage.run(1s);
    eve.address = stranger;
    stage.run(1s);
    EXPECT_THAT(eve.failure(), HasSubstr("banned"));
    EXPECT_THAT(names(stage), IsEmpty());
}

TEST(Joining, NamesThatLookTheSameInAnyScriptAreToldApart) {
    Stage stage{config_for({yard})};
    for (const char* name : {"Ace", "\u0410\u0441\u0435", "BOB", "\u0412\u041e\u0412", "Ian", "lan", "Ada",
                             "\u0410\u043d\u043d\u0430"}) {
        stage.join({name});
        stage.run(500ms);
    }
    EXPECT_THAT(names(stage), ElementsAre("Ace", "\u0410\u0441\u0435 (2)", "BOB", "\u0412\u041e\u0412 (2)",
                                          "Ian", "lan (2)", "Ada", "\u0410\u043d\u043d\u0430"));
}

TEST(Joining, OneAddressCannotTakeEverySeat) {
    ServerConfig config = config_for({yard});
    config.players_per_address = 3;
    Stage stage{config};
    const Actor& first = stage.join({"a", "b"});
    stage.run(1s);
    Actor& same_house = stage.join({"c", "d"});
    same_house.address = {first.address.ip, 2};
    stage.join({"e", "f"});
    stage.run(1s);
    EXPECT_THAT(same_house.failure(), HasSubstr("from your network"));
    EXPECT_THAT(names(stage), ElementsAre("a", "b", "e", "f"));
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

TEST(Leaving, AServerThatStopsTellsItsClients) {
    Stage stage{config_for({yard})};
    const Actor& ada = stage.join();
    stage.run(1s);
    stage.server().stop(stage.now());
    stage.run(100ms);
    EXPECT_THAT(ada.failure(), HasSubstr("shut down"));
}

} // namespace
} // namespace marble
