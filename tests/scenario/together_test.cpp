// Chat, votes and spectators, through the real cores.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> levels{"#S____S#E\n@600@One@", "#S___S#E\n@600@Two@", "#S__S#E\n@600@Three@"};

/// People whose identities follow from their names, so that they can come back as themselves.
class Together : public testing::Test {
protected:
    Actor& join(const std::string& name, const std::string& alias = "") {
        Actor& actor = stage.join({.server_addresses = {},
                                   .server_name = "stage",
                                   .names = {alias.empty() ? name : alias},
                                   .identity = identity_of(name)});
        EXPECT_TRUE(stage.run_until([&] {
            return (actor.client.own_tag() != no_tag && actor.client.game() != nullptr) ||
                   !actor.failure().empty();
        }));
        stage.run(300ms);
        return actor;
    }

    void leave(Actor& actor) {
        actor.client.leave(stage.now());
        stage.run(200ms);
        actor.suspended = true;
    }

    void ask(Actor& actor, Request request) {
        actor.client.ask(std::move(request));
        stage.run(500ms);
    }

    void vote(Actor& actor, bool yes) { ask(actor, Ballot{actor.client.open_ballot().value(), yes}); }

    static Secret identity_of(const std::string& name) { return keyed_hash({}, bytes_of(name)); }

    static std::vector<std::string> chat(const Actor& actor) {
        std::vector<std::string> lines;
        for (const HeardLine& heard : actor.client.company().chat()) {
            lines.push_back(heard.line.name.empty() ? heard.line.text
                                                    : heard.line.name + ": " + heard.line.text);
        }
        return lines;
    }

    static ServerConfig config() {
        ServerConfig config = config_for(levels);
        config.host = KeyPair{identity_of("Host")}.public_key;
        config.idle_limit = 45s;
        return config;
    }

    Stage stage{config()};
};

TEST_F(Together, ChatArrivesOnceAndInOrderOverABadNetworkAndIsCleaned) {
    Actor& ada = join("Ada");
    const Actor& bob = join("Bob");
    stage.conditions = {200ms, 50ms, 30, 30};
    for (const char* text : {"one", "t\x1b\u202ewo\n{} %s", "\u200b", "three"}) {
        ada.client.ask(Say{text});
    }
    stage.run(10s);
    EXPECT_THAT(chat(bob), ElementsAre("Ada: one", "Ada: two {} %s", "Ada: three"));
}

TEST_F(Together, AFloodOfChatIsCutShortAndOnlyItsSenderIsTold) {
    Actor& ada = join("Ada");
    const Actor& bob = join("Bob");
    for (int line = 0; line < 8; ++line) {
        ada.client.ask(Say{"spam"});
    }
    stage.run(2s);
    EXPECT_EQ(chat(bob).size(), Manners::request_burst);
    EXPECT_THAT(chat(ada).back(), HasSubstr("Too much"));
}

TEST_F(Together, AMuteFollowsTheIdentityAndNotTheSlotOrTheName) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    ask(bob, Say{"rude"});
    ada.client.set_muted(bob.client.own_tag(), true);
    leave(bob);
    ask(join("Cy", "Bob"), Say{"kind"});
    ask(join("Bob", "Robert"), Say{"rude again"});
    EXPECT_THAT(chat(ada), Contains("Bob: kind"));
    EXPECT_THAT(chat(ada), Not(Contains(HasSubstr("rude"))));
}

TEST_F(Together, SomeoneAloneGoesToTheLevelTheyChooseAtOnce) {
    Actor& ada = join("Ada");
    ASSERT_EQ(ada.client.company().catalogue().entries.at(2).level, "Three");
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(stage.arena().setup().level->name, "Three");
    ask(ada, ProposeLevel{200});
    EXPECT_THAT(chat(ada).back(), HasSubstr("no such level"));
}

TEST_F(Together, ARoundIsNotSkippedUnderSomeoneWhoIsAwayAndTheyLearnOfThePollWhenBack) {
    Actor& ada = join("Ada");
    join("Bob").unplugged = true;
    join("Cy");
    stage.run(2s);
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(stage.arena().round_number(), 1);
    EXPECT_TRUE(join("Bob").client.company().poll());
}

TEST_F(Together, AMajorityChoosesTheNextLevelWithoutEndingThisRound) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    Actor& cy = join("Cy");
    stage.run(10s);
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(bob.client.company().poll().value().question, "Three (Race) next? Ada asks");
    EXPECT_FALSE(ada.client.open_ballot());
    const std::uint32_t poll = cy.client.open_ballot().value();
    ask(ada, Ballot{poll, true});
    ask(join("Late"), Ballot{poll, true});
    vote(cy, false);
    ASSERT_TRUE(bob.client.company().poll()) << "a second vote, or a newcomer's, was counted";
    vote(bob, true);
    EXPECT_FALSE(bob.client.company().poll());
    EXPECT_EQ(stage.arena().setup().level->name, "One");
    ASSERT_TRUE(stage.run_until([&] { return stage.arena().round_number() == 2; }, 70s));
    EXPECT_EQ(stage.arena().setup().level->name, "Three");
}

TEST_F(Together, AVoteThatPassesAsARoundBeginsTakesEffectAtOnce) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    ask(ada, ProposeLevel{2});
    vote(bob, true);
    EXPECT_EQ(stage.arena().setup().level->name, "Three");
}

TEST(Hosting, TheFirstRoundWaitsForTheHost) {
    ServerConfig config = config_for(levels, 4);
    config.host = KeyPair{Secret{7}}.public_key;
    config.waits_for_host = true;
    Stage stage{config};
    const Actor& early = stage.join();
    stage.run(10s);
    EXPECT_TRUE(early.sees(Phase::Waiting));
    EXPECT_THAT(early.client.company().chat().at(0).line.text, HasSubstr("Waiting for the host"));
    stage.join({.server_addresses = {}, .server_name = "stage", .names = {"Host"}, .identity = Secret{7}});
    EXPECT_TRUE(stage.run_until([&] { return early.sees(Phase::Playing); }));
    EXPECT_EQ(stage.round().count_players(), 4);
}

TEST_F(Together, AVoteRunsOutAndItsCooldownSurvivesRejoining) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    ask(ada, ProposeLevel{1});
    ask(bob, ProposeLevel{2});
    EXPECT_THAT(chat(bob).back(), HasSubstr("still open"));
    stage.run(20s);
    EXPECT_EQ(chat(bob).back(), "The vote failed.");
    leave(ada);
    Actor& again = join("Ada", "Someone else");
    ask(again, ProposeLevel{1});
    EXPECT_THAT(chat(again).back(), HasSubstr("another vote in 3"));
}

TEST_F(Together, AKickHitsTheIdentityAndNotTheNewcomerWhoGotTheSlot) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    Actor& pest = join("Pest");
    const Slot slot = pest.slot();
    ask(ada, ProposeKick{pest.client.own_tag()});
    EXPECT_FALSE(pest.client.open_ballot());
    leave(pest);
    ASSERT_EQ(join("Newcomer").slot(), slot);
    const Actor& disguised = join("Pest", "Saint");
    vote(bob, true);
    EXPECT_THAT(names(stage), ElementsAre("Ada", "Bob", "Newcomer"));
    EXPECT_THAT(disguised.failure(), HasSubstr("voted you out"));
    EXPECT_THAT(join("Pest").failure(), HasSubstr("voted you out"));
    ada.suspended = bob.suspended = true;
    stage.run(Manners::ban_time);
    EXPECT_EQ(join("Pest").failure(), "");
}

TEST_F(Together, VotersWhoAreSilentForAMomentStillCount) {
    Actor& ada = join("Ada");
    Actor& bob = join("Bob");
    join("Cy");
    const std::array silent{&join("Di"), &join("Ed")};
    const Actor& target = join("Target");
    ask(ada, ProposeKick{target.client.own_tag()});
    vote(bob, true);
    for (Actor* actor : silent) {
        actor->unplugged = true;
    }
    stage.run(5s);
    EXPECT_EQ(ada.client.company().poll().value().needed, 3);
    stage.run(20s);
    EXPECT_EQ(target.failure(), "");
}

TEST_F(Together, WhoChatsOrTypesIsNotIdle) {
    Actor& talker = join("Talker");
    Actor& typist = join("Typist");
    typist.on_frame = [&] { typist.client.note_activity(); };
    for (int line = 0; line < 4; ++line) {
        ask(talker, Say{"still here"});
        stage.run(20s);
    }
    EXPECT_FALSE(talker.client.is_watching() || typist.client.is_watching());
    ask(typist, Watch{true});
    stage.run(10s);
    EXPECT_TRUE(typist.client.is_watching()) << "a sign of life is no wish to play";
}

TEST_F(Together, NobodyIsKickedByOnePersonAndTheHostNotAtAll) {
    Actor& ada = join("Ada");
    const Actor& bob = join("Bob");
    ask(ada, ProposeKick{bob.client.own_tag()});
    EXPECT_THAT(chat(ada).back(), HasSubstr("takes two"));
    ask(ada, ProposeKick{join("Host").client.own_tag()});
    EXPECT_THAT(chat(ada).back(), HasSubstr("host or an admin cannot"));
}

TEST_F(Together, WhoIsIdleIsMovedToTheSpectatorsAndCanComeBackButNotWhoIsAway) {
    Actor& idle = join("Idle");
    Actor& busy = join("Busy");
    Actor& away = join("Away");
    busy.input[0] = steering(-100, 0);
    stage.run(5s);
    away.unplugged = true;
    stage.run(40s);
    EXPECT_FALSE(idle.client.is_watching());
    stage.run(5s);
    EXPECT_TRUE(idle.client.is_watching());
    EXPECT_FALSE(stage.round().in_use(idle.slot()));
    EXPECT_TRUE(stage.round().in_use(busy.slot()) && stage.round().in_use(away.slot()));
    EXPECT_EQ(chat(busy).back(), "Idle was idle, and is watching now.");
    ask(idle, Watch{false});
    EXPECT_TRUE(stage.round().in_use(idle.slot()));
}

TEST(Spectators, WatchBotsPlayAndSeeTheirBumpsAndNews) {
    Stage stage{config_for({"S___S\n_____\n__+__\n_____\nS___S\n@30@x@"}, 4)};
    Actor& watcher =
        stage.join({.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .watching = true});
    int bumps = 0;
    int falls = 0;
    watcher.on_frame = [&] {
        if (const Game* game = watcher.client.game()) {
            bumps +=
                static_cast<int>(std::ranges::count(game->events(), EventKind::MarbleBump, &Event::kind));
            falls += static_cast<int>(std::ranges::count(game->news(), News::Kind::Fall, &News::kind));
        }
    };
    ASSERT_TRUE(stage.run_until([&] { return watcher.sees(Phase::Results); }, 40s));
    EXPECT_EQ(stage.round().count_players(), 4);
    EXPECT_TRUE(stage.arena().status().players.at(0).spectator);
    EXPECT_GT(bumps, 5);
    EXPECT_GE(falls, 9);
    EXPECT_LE(falls, 12);
}

TEST(Looks, AreGrantedUnlessTakenAndBotsDifferFromAllInBothColourAndPattern) {
    Arena arena{config_for({"S_E"}, 8), 1};
    arena.seat({"Ada", Look{5, 3}});
    std::set<int> colours;
    std::set<int> patterns;
    for (const RosterEntry& entry : arena.roster().entries) {
        colours.insert(entry.look.colour);
        patterns.insert(entry.look.pattern);
    }
    EXPECT_EQ(colours.size() + patterns.size(), 16);
    const Slot bob = arena.seat({"Bob", Look{5, 3}});
    EXPECT_EQ(arena.roster().entries[0].look, (Look{5, 3}));
    EXPECT_NE(arena.roster().entries[bob].look, (Look{5, 3}));
}

TEST(Adverts, TellWhatTheServerIsInNoMoreBytesThanWereSent) {
    std::string longest;
    for (int character = 0; character < 80; ++character) {
        longest += "\U0001f600";
    }
    ServerConfig config = config_for({"S_E\n@9@" + longest + "@"});
    config.name = longest;
    Server server{config, Secret{}, {}};
    Bytes query = write_greeting({our_version(), Query{~std::uint64_t{0}}});
    server.receive({{}, query}, {});
    const std::vector<Datagram> answers = datagrams_from(server);
    ASSERT_EQ(answers.size(), 1);
    EXPECT_LE(answers[0].bytes.size(), query.size());
    EXPECT_EQ(std::get<Advert>(read_greeting(answers[0].bytes).value().message.value()).seats, 64);
    query.pop_back();
    server.receive({{}, query}, {});
    EXPECT_TRUE(datagrams_from(server).empty());
}

} // namespace
} // namespace marble
