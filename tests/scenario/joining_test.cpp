// Getting in, being turned away and leaving, on virtual time.
#include "common/rules/standings.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* bench_world = "#########\n#_______#\n#___S___#\n#_______#\n########E";
constexpr Address stranger{{9}, 9};

TEST(Joining, TakesUnderASecondAndTheRaceStartsWithinTen) {
    SimHarness sim{config_for({bench_world})};
    const SimClient& ada = sim.join();
    EXPECT_TRUE(sim.run_until([&] { return ada.client.world() != nullptr; }, 1s));
    EXPECT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }, 9s));
}

TEST(Joining, EveryAddressOfTheHostIsTried) {
    SimHarness sim{config_for({bench_world})};
    const SimClient& ada = sim.join({{stranger, SimHarness::server_address}, "stage", {"Ada"}});
    EXPECT_TRUE(sim.run_until([&] { return ada.client.connection().joined(); }, 1s));
}

TEST(Joining, SixtyFourPlayAndTheNextIsToldThatTheServerIsFull) {
    SimHarness sim{config_for({bench_world}, 6)};
    std::size_t largest = 0;
    sim.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        largest = std::max(largest, sent.bytes.size());
    };
    const SimClient& first = sim.join({"a", "b", "c", "d"});
    for (int client = 1; client < 16; ++client) {
        sim.join({"a", "b", "c", "d"});
    }
    sim.run(1500ms);
    const SimClient& late = sim.join();
    sim.run(1s);
    EXPECT_THAT(late.failure(), HasSubstr("stage is full"));
    EXPECT_FALSE(late.client.connection().joined());
    EXPECT_EQ(standings(first.world().confirmed(), sim.arena().setup()).size(), 64);
    EXPECT_EQ(first.client.counters().desyncs, 0);
    EXPECT_LE(largest, max_datagram_size);
}

TEST(Joining, NewcomersGoWherePeopleAreUntilThatArenaIsFull) {
    ServerConfig config = config_for({bench_world});
    config.arenas = 3;
    config.players_per_arena = 2;
    SimHarness sim{config};
    for (const char* name : {"Ada", "Bob", "Cy"}) {
        sim.join({name});
        sim.run(500ms);
    }
    EXPECT_THAT(names(sim, 0), ElementsAre("Ada", "Bob"));
    EXPECT_THAT(names(sim, 1), ElementsAre("Cy"));
    EXPECT_THAT(names(sim, 2), IsEmpty());
}

TEST(Joining, ASilentServerIsGivenUpOnWithAdvice) {
    SimHarness sim{config_for({bench_world})};
    const SimClient& ada = sim.join({{stranger}, "stage", {"Ada"}});
    sim.run(Connection::connect_limit + 100ms);
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr("stage does not answer"), HasSubstr("UDP")));
}

TEST(Joining, AnotherVersionIsNamedBesideOurs) {
    SimHarness sim{config_for({bench_world})};
    const Version newer{protocol_version + 1, rules_version, "9.9.9"};
    sim.server().receive({stranger, write_connectionless({newer, Hello{}})}, {});
    const std::vector<Datagram> answers = datagrams_from(sim.server());
    ASSERT_EQ(answers.size(), 1);
    EXPECT_EQ(answers[0].bytes, write_connectionless({our_version(), std::nullopt}));

    SimClient& ada = sim.join();
    ada.client.receive({SimHarness::server_address, write_connectionless({newer, std::nullopt})}, {});
    EXPECT_THAT(ada.failure(), AllOf(HasSubstr(describe(newer)), HasSubstr(describe(our_version()))));
}

TEST(Joining, APasswordIsCheckedAndNeitherItNorANameCrossesTheWire) {
    ServerConfig config = config_for({bench_world});
    config.password = "open sesame";
    SimHarness sim{config};
    sim.conditions.loss_percent = 20;
    std::string wire;
    sim.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        wire.append(sent.bytes.begin(), sent.bytes.end());
    };
    const SimClient& right = sim.join(ClientConfig{{}, "stage", {"Adelheid"}, "open sesame"});
    const SimClient& wrong = sim.join(ClientConfig{{}, "stage", {"Eve"}, "open sesame "});
    const SimClient& none = sim.join({"Mallory"});
    sim.run(5s);
    EXPECT_NE(right.client.world(), nullptr);
    EXPECT_THAT(wrong.failure(), HasSubstr("did not accept the password"));
    EXPECT_THAT(none.failure(), HasSubstr("needs a password"));
    EXPECT_THAT(names(sim), ElementsAre("Adelheid"));
    EXPECT_THAT(
        wire, AllOf(HasSubstr("MRBL"), testing::Not(testing::AnyOf(HasSubstr("sesame"), HasSubstr("Adelheid"),
                                                                   HasSubstr("#____")))));
}

TEST(Joining, AServerWhoseKeyIsNotTrustedIsSentNothingPastTheSecondMessage) {
    ServerConfig config = config_for({bench_world});
    config.key = Secret{5};
    const PublicKey shown = KeyPair{*config.key}.public_key;
    SimHarness sim{config};
    int completions = 0;
    sim.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        const auto connectionless = read_connectionless(sent.bytes);
        if (!connectionless || std::holds_alternative<Completion>(*connectionless->message)) {
            ++completions;
        }
    };
    const SimClient& changed = sim.join(
        {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .server_key = PublicKey{1}});
    const SimClient& unsure = sim.join({.server_addresses = {},
                                        .server_name = "stage",
                                        .names = {"Bob"},
                                        .password = "x",
                                        .key_doubt = "the list is damaged"});
    sim.run(2s);
    EXPECT_EQ(completions, 0);
    EXPECT_THAT(changed.failure(), HasSubstr("another key"));
    EXPECT_THAT(unsure.failure(), HasSubstr("the list is damaged"));
    EXPECT_EQ(changed.client.connection().untrusted_key(), shown);
    EXPECT_EQ(changed.client.connection().server_key(), std::nullopt);

    sim.join({.server_addresses = {},
              .server_name = "stage",
              .names = {"Cy"},
              .server_key = shown,
              .key_doubt = "the list is damaged"});
    sim.run(1s);
    EXPECT_THAT(names(sim), ElementsAre("Cy"));
}

TEST(Joining, MovingToAnotherAddressFreesNoneOfTheLimitOfTheFirst) {
    ServerConfig config = config_for({bench_world});
    config.players_per_address = 1;
    SimHarness sim{config};
    SimClient& first = sim.join({"a"});
    sim.run(1s);
    const Address home = std::exchange(first.address, stranger);
    sim.run(1s);
    SimClient& second = sim.join({"b"});
    second.address = home;
    sim.run(1s);
    EXPECT_THAT(second.failure(), HasSubstr("from your network"));
}

TEST(Joining, ASessionThatMovesIntoABannedRangeIsSentAway) {
    ServerConfig config = config_for({bench_world});
    config.banned = {AddressRange{stranger, 64}};
    SimHarness sim{config};
    SimClient& eve = sim.join({"Eve"});
    sim.run(1s);
    eve.address = stranger;
    sim.run(1s);
    EXPECT_THAT(eve.failure(), HasSubstr("banned"));
    EXPECT_THAT(names(sim), IsEmpty());
}

TEST(Joining, NamesThatLookTheSameInAnyScriptAreToldApart) {
    SimHarness sim{config_for({bench_world})};
    for (const char* name : {"Ace", "\u0410\u0441\u0435", "BOB", "\u0412\u041e\u0412", "Ian", "lan", "Ada",
                             "\u0410\u043d\u043d\u0430"}) {
        sim.join({name});
        sim.run(500ms);
    }
    EXPECT_THAT(names(sim), ElementsAre("Ace", "\u0410\u0441\u0435 (2)", "BOB", "\u0412\u041e\u0412 (2)",
                                        "Ian", "lan (2)", "Ada", "\u0410\u043d\u043d\u0430"));
}

TEST(Joining, OneAddressCannotTakeEverySeat) {
    ServerConfig config = config_for({bench_world});
    config.players_per_address = 3;
    SimHarness sim{config};
    const SimClient& first = sim.join({"a", "b"});
    sim.run(1s);
    SimClient& same_house = sim.join({"c", "d"});
    same_house.address = {first.address.ip, 2};
    sim.join({"e", "f"});
    sim.run(1s);
    EXPECT_THAT(same_house.failure(), HasSubstr("from your network"));
    EXPECT_THAT(names(sim), ElementsAre("a", "b", "e", "f"));
}

TEST(Leaving, WithAGoodbyeFreesTheSeatAtOnce) {
    SimHarness sim{config_for({bench_world})};
    const SimClient& ada = sim.join();
    SimClient& bob = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    const Slot slot = bob.slot();
    bob.client.leave(sim.now());
    sim.run(500ms);
    EXPECT_THAT(names(sim), ElementsAre("Ada"));
    EXPECT_EQ(ada.client.poses()[slot].state, MarbleState::Absent);
    EXPECT_EQ(ada.client.seat(slot).name, "");
}

TEST(Leaving, AServerThatStopsTellsItsClients) {
    SimHarness sim{config_for({bench_world})};
    const SimClient& ada = sim.join();
    sim.run(1s);
    sim.server().stop(sim.now());
    sim.run(100ms);
    EXPECT_THAT(ada.failure(), HasSubstr("shut down"));
}

} // namespace
} // namespace marble::test
