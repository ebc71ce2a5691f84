// Many arenas on one port: private ones, sleeping ones, and a change of config while people play.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble {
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

Actor& enter(Stage& stage, const std::string& name, ArenaChoice arena = {}) {
    Actor& actor = stage.join({.server_addresses = {},
                               .server_name = "stage",
                               .names = {name},
                               .identity = keyed_hash({}, bytes_of(name)),
                               .arena = std::move(arena)});
    stage.run(1s);
    return actor;
}

void leave(Stage& stage, Actor& actor) {
    actor.client.leave(stage.now());
    stage.run(200ms);
    actor.suspended = true;
}

std::string code_of(const Actor& actor) {
    return actor.client.link().config().arena.code;
}

TEST(PrivateArenas, AreFoundByTheirCodeAndByNoNewcomer) {
    Stage stage{with_private(2)};
    Actor& ada = enter(stage, "Ada", {.opens = true});
    EXPECT_THAT(ada.client.invite(), MatchesRegex("stage/[2-9A-Z]{6}"));
    Actor& bob = enter(stage, "Bob", {code_of(ada)});
    Actor& cy = enter(stage, "Cy");
    EXPECT_THAT(names(stage, 0), ElementsAre("Cy"));
    EXPECT_THAT(names(stage, 1), ElementsAre("Ada", "Bob"));
    EXPECT_EQ(bob.client.invite(), ada.client.invite());
    EXPECT_EQ(cy.client.invite(), "");
    EXPECT_THAT(enter(stage, "Eve", {"222222"}).failure(), HasSubstr("no arena with the code 222222"));
}

TEST(PrivateArenas, KeepTheirCodeWhileEmptyUntilTheirPlaceIsNeeded) {
    Stage stage{with_private(1)};
    Actor& ada = enter(stage, "Ada", {.opens = true});
    EXPECT_THAT(enter(stage, "Bob", {.opens = true}).failure(), HasSubstr("no private arena to spare"));
    leave(stage, ada);
    EXPECT_EQ(stage.server().status().size(), 1);

    Actor& cy = enter(stage, "Cy", {code_of(ada)});
    EXPECT_EQ(cy.client.invite(), ada.client.invite());
    leave(stage, cy);
    EXPECT_NE(code_of(enter(stage, "Di", {.opens = true})), code_of(ada));
    EXPECT_THAT(enter(stage, "Eve", {code_of(ada)}).failure(), HasSubstr("no arena"));
}

TEST(PrivateArenas, ComeTogetherAgainAfterARestart) {
    Stage stage{with_private(1)};
    Actor& ada = enter(stage, "Ada", {.opens = true});
    enter(stage, "Bob", {code_of(ada)});
    stage.restart_server();
    stage.run(5s);
    EXPECT_THAT(names(stage, 1), testing::UnorderedElementsAre("Ada", "Bob"));
}

TEST(PrivateArenas, CannotAllBeTakenByOneHousehold) {
    Stage stage{with_private(8)};
    std::vector<std::string> failures;
    for (std::uint16_t port = 1; port <= 3; ++port) {
        Actor& actor = stage.join(
            {.server_addresses = {}, .server_name = "stage", .names = {"Eve"}, .arena = {.opens = true}});
        actor.address = {{7}, port};
        stage.run(1s);
        failures.push_back(actor.failure());
    }
    EXPECT_THAT(failures, ElementsAre("", "", HasSubstr("from your network")));
}

TEST(PrivateArenas, AnInviteBeatsTheSeatThatIsBeingKeptElsewhere) {
    Stage stage{with_private(1)};
    Actor& ada = enter(stage, "Ada", {.opens = true});
    enter(stage, "Bob").suspended = true;
    enter(stage, "Bob", {code_of(ada)});
    EXPECT_THAT(names(stage, 0), IsEmpty());
    EXPECT_THAT(names(stage, 1), ElementsAre("Ada", "Bob"));
}

TEST(EmptyArenas, DoNotTickAndWakeToAFreshRound) {
    ServerConfig config = config_for({one, two}, 4);
    config.arenas = 2;
    Stage stage{config};
    Actor& ada = enter(stage, "Ada");
    ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }));
    leave(stage, ada);
    const Tick asleep = stage.round().tick;
    stage.server_stalled = true;
    stage.run(10s);
    stage.server_stalled = false;
    stage.run(1s);
    EXPECT_EQ(stage.round().tick, asleep);
    EXPECT_EQ(stage.arena(1).round().tick, config.first_tick);
    EXPECT_EQ(stage.server().counters().overruns, 0);

    Actor& bob = enter(stage, "Bob");
    ASSERT_TRUE(stage.run_until([&] { return bob.sees(Phase::Playing); }));
    EXPECT_EQ(bob.game().setup().level->name, "Two");
    EXPECT_EQ(bob.client.counters().desyncs, 0);
}

TEST(Reconfiguring, ChangesLevelsAndTuningWithTheNextRound) {
    Stage stage{config_for({one})};
    Actor& ada = enter(stage, "Ada");
    ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }));
    ServerConfig next = config_for({two}, 3);
    next.rotation = *make_rotation({next.rotation[0]->setup.level}, {}, {.thrust = 0.2_px});
    stage.server().configure(next, stage.now());
    stage.run(500ms);
    EXPECT_EQ(ada.game().setup().level->name, "One");
    EXPECT_EQ(ada.game().confirmed().count_players(), 3);
    EXPECT_EQ(ada.client.company().catalogue().entries.at(0).level, "Two");

    ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Countdown); }));
    EXPECT_EQ(ada.game().setup().level->name, "Two");
    EXPECT_EQ(ada.game().setup().tuning.thrust, 0.2_px);
    EXPECT_EQ(ada.client.link().sessions(), 1);
    EXPECT_EQ(ada.client.counters().desyncs, 0);
}

TEST(Reconfiguring, ToFewerSeatsAndArenasDropsNobodyAndToMoreMakesRoom) {
    ServerConfig config = config_for({one, two}, 2);
    config.arenas = 2;
    config.players_per_arena = 2;
    Stage stage{config};
    const std::array<Actor*, 3> all{&enter(stage, "Ada"), &enter(stage, "Bob"), &enter(stage, "Cy")};
    config.arenas = config.players_per_arena = 1;
    stage.server().configure(config, stage.now());
    stage.run(20s);
    for (const Actor* actor : all) {
        EXPECT_EQ(actor->failure(), "");
        EXPECT_GT(actor->client.counters().games, 1);
        EXPECT_EQ(actor->client.counters().desyncs, 0);
    }
    EXPECT_THAT(enter(stage, "Di").failure(), HasSubstr("is full"));
    leave(stage, *all[2]);
    EXPECT_EQ(stage.server().status().size(), 1);

    config.players_per_arena = 3;
    stage.server().configure(config, stage.now());
    stage.run(20s);
    enter(stage, "Eve");
    EXPECT_THAT(names(stage), testing::UnorderedElementsAre("Ada", "Bob", "Eve"));
}

TEST(Reconfiguring, ANewPasswordAndGreetingAreForNewcomersOnly) {
    ServerConfig config = config_for({one});
    Stage stage{config};
    Actor& ada = enter(stage, "Ada");
    config.password = "new";
    config.motd = {"Welcome", "Be kind"};
    stage.server().configure(config, stage.now());
    const Actor& bob = stage.join(ClientConfig{{}, "stage", {"Bob"}, "new"});
    EXPECT_THAT(enter(stage, "Cy").failure(), HasSubstr("needs a password"));
    EXPECT_EQ(chat_of(bob.client), "Welcome\nBe kind\n");
    EXPECT_EQ(chat_of(ada.client), "Bob joined.\n");
}

} // namespace
} // namespace marble
