// Many arenas on one port: private ones, sleeping ones, and a change of config while people play.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;

const std::string one = "#####\n#S_E#\n#####\n@5@One@";
const std::string two = "######\n#S__E#\n######\n@5@Two@";

ServerConfig with_private(std::size_t count) {
    ServerConfig config = config_for({one, two});
    config.private_arenas = count;
    return config;
}

SimClient& enter(SimHarness& sim, const std::string& name, ArenaChoice arena = {}) {
    SimClient& sim_client = sim.join({.server_addresses = {},
                                      .server_name = "stage",
                                      .names = {name},
                                      .identity = keyed_hash({}, bytes_of(name)),
                                      .arena = std::move(arena)});
    sim.run(1s);
    return sim_client;
}

void leave(SimHarness& sim, SimClient& sim_client) {
    sim_client.client.leave(sim.now());
    sim.run(200ms);
    sim_client.suspended = true;
}

std::string code_of(const SimClient& sim_client) {
    return sim_client.client.connection().config().arena.code;
}

TEST(PrivateArenas, AreFoundByTheirCodeAndByNoNewcomer) {
    SimHarness sim{with_private(2)};
    SimClient& ada = enter(sim, "Ada", {.opens = true});
    EXPECT_THAT(ada.client.invite(), MatchesRegex("stage/[2-9A-Z]{6}"));
    SimClient& bob = enter(sim, "Bob", {code_of(ada)});
    SimClient& cy = enter(sim, "Cy");
    EXPECT_THAT(names(sim, 0), ElementsAre("Cy"));
    EXPECT_THAT(names(sim, 1), ElementsAre("Ada", "Bob"));
    EXPECT_EQ(bob.client.invite(), ada.client.invite());
    EXPECT_EQ(cy.client.invite(), "");
    EXPECT_THAT(enter(sim, "Eve", {"222222"}).failure(), HasSubstr("no arena with the code 222222"));
}

TEST(PrivateArenas, KeepTheirCodeWhileEmptyUntilTheirPlaceIsNeeded) {
    SimHarness sim{with_private(1)};
    SimClient& ada = enter(sim, "Ada", {.opens = true});
    EXPECT_THAT(enter(sim, "Bob", {.opens = true}).failure(), HasSubstr("no private arena to spare"));
    leave(sim, ada);
    EXPECT_EQ(sim.server().status().size(), 1);

    SimClient& cy = enter(sim, "Cy", {code_of(ada)});
    EXPECT_EQ(cy.client.invite(), ada.client.invite());
    leave(sim, cy);
    EXPECT_NE(code_of(enter(sim, "Di", {.opens = true})), code_of(ada));
    EXPECT_THAT(enter(sim, "Eve", {code_of(ada)}).failure(), HasSubstr("no arena"));
}

TEST(PrivateArenas, ComeTogetherAgainAfterARestart) {
    SimHarness sim{with_private(1)};
    SimClient& ada = enter(sim, "Ada", {.opens = true});
    enter(sim, "Bob", {code_of(ada)});
    sim.restart_server();
    sim.run(5s);
    EXPECT_THAT(names(sim, 1), testing::UnorderedElementsAre("Ada", "Bob"));
}

TEST(PrivateArenas, CannotAllBeTakenByOneHousehold) {
    SimHarness sim{with_private(8)};
    std::vector<std::string> failures;
    for (std::uint16_t port = 1; port <= 3; ++port) {
        SimClient& sim_client = sim.join(
            {.server_addresses = {}, .server_name = "stage", .names = {"Eve"}, .arena = {.opens = true}});
        sim_client.address = {{7}, port};
        sim.run(1s);
        failures.push_back(sim_client.failure());
    }
    EXPECT_THAT(failures, ElementsAre("", "", HasSubstr("from your network")));
}

TEST(PrivateArenas, AnInviteBeatsTheSeatThatIsBeingKeptElsewhere) {
    SimHarness sim{with_private(1)};
    SimClient& ada = enter(sim, "Ada", {.opens = true});
    enter(sim, "Bob").suspended = true;
    enter(sim, "Bob", {code_of(ada)});
    EXPECT_THAT(names(sim, 0), IsEmpty());
    EXPECT_THAT(names(sim, 1), ElementsAre("Ada", "Bob"));
}

TEST(EmptyArenas, DoNotTickAndWakeToAFreshRound) {
    ServerConfig config = config_for({one, two}, 4);
    config.arenas = 2;
    SimHarness sim{config};
    SimClient& ada = enter(sim, "Ada");
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    leave(sim, ada);
    const Tick asleep = sim.round().tick;
    sim.server_stalled = true;
    sim.run(10s);
    sim.server_stalled = false;
    sim.run(1s);
    EXPECT_EQ(sim.round().tick, asleep);
    EXPECT_EQ(sim.arena(1).round().tick, config.first_tick);
    EXPECT_EQ(sim.server().counters().overruns, 0);

    SimClient& bob = enter(sim, "Bob");
    ASSERT_TRUE(sim.run_until([&] { return bob.sees(Phase::Playing); }));
    EXPECT_EQ(bob.world().setup().level->name, "Two");
    EXPECT_EQ(bob.client.counters().desyncs, 0);
}

TEST(Reconfiguring, ChangesLevelsAndTuningWithTheNextRound) {
    SimHarness sim{config_for({one})};
    SimClient& ada = enter(sim, "Ada");
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    ServerConfig next = config_for({two}, 3);
    next.rotation = *make_rotation({next.rotation[0]->setup.level}, {}, {.thrust = 0.2_px});
    sim.server().configure(next, sim.now());
    sim.run(500ms);
    EXPECT_EQ(ada.world().setup().level->name, "One");
    EXPECT_EQ(ada.world().confirmed().count_players(), 3);
    EXPECT_EQ(ada.client.room().level_list().entries.at(0).level, "Two");

    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Countdown); }));
    EXPECT_EQ(ada.world().setup().level->name, "Two");
    EXPECT_EQ(ada.world().setup().tuning.thrust, 0.2_px);
    EXPECT_EQ(ada.client.connection().sessions(), 1);
    EXPECT_EQ(ada.client.counters().desyncs, 0);
}

TEST(Reconfiguring, ToFewerSeatsAndArenasDropsNobodyAndToMoreMakesRoom) {
    ServerConfig config = config_for({one, two}, 2);
    config.arenas = 2;
    config.players_per_arena = 2;
    SimHarness sim{config};
    const std::array<SimClient*, 3> all{&enter(sim, "Ada"), &enter(sim, "Bob"), &enter(sim, "Cy")};
    config.arenas = config.players_per_arena = 1;
    sim.server().configure(config, sim.now());
    sim.run(20s);
    for (const SimClient* sim_client : all) {
        EXPECT_EQ(sim_client->failure(), "");
        EXPECT_GT(sim_client->client.counters().worlds, 1);
        EXPECT_EQ(sim_client->client.counters().desyncs, 0);
    }
    EXPECT_THAT(enter(sim, "Di").failure(), HasSubstr("is full"));
    leave(sim, *all[2]);
    EXPECT_EQ(sim.server().status().size(), 1);

    config.players_per_arena = 3;
    sim.server().configure(config, sim.now());
    sim.run(20s);
    enter(sim, "Eve");
    EXPECT_THAT(names(sim), testing::UnorderedElementsAre("Ada", "Bob", "Eve"));
}

TEST(Reconfiguring, ANewPasswordAndGreetingAreForNewcomersOnly) {
    ServerConfig config = config_for({one});
    SimHarness sim{config};
    SimClient& ada = enter(sim, "Ada");
    config.password = "new";
    config.motd = {"Welcome", "Be kind"};
    sim.server().configure(config, sim.now());
    const SimClient& bob = sim.join(ClientConfig{{}, "stage", {"Bob"}, "new"});
    EXPECT_THAT(enter(sim, "Cy").failure(), HasSubstr("needs a password"));
    EXPECT_EQ(chat_of(bob.client), "Welcome\nBe kind\n");
    EXPECT_EQ(chat_of(ada.client), "Bob joined.\n");
}

} // namespace
} // namespace marble::test
