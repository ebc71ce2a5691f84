// Chat, votes and spectators, through the real cores.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> levels{"#S____S#E\n@600@One@", "#S___S#E\n@600@Two@", "#S__S#E\n@600@Three@"};

/// People whose identities follow from their names, so that they can come back as themselves.
class ChatAndVotes : public testing::Test {
protected:
    SimClient& join(const std::string& name, const std::string& alias = "") {
        SimClient& sim_client = sim.join({.server_addresses = {},
                                          .server_name = "stage",
                                          .names = {alias.empty() ? name : alias},
                                          .identity = identity_of(name)});
        EXPECT_TRUE(sim.run_until([&] {
            return (sim_client.client.own_player_id() != no_player && sim_client.client.world() != nullptr) ||
                   !sim_client.failure().empty();
        }));
        sim.run(300ms);
        return sim_client;
    }

    void leave(SimClient& sim_client) {
        sim_client.client.leave(sim.now());
        sim.run(200ms);
        sim_client.suspended = true;
    }

    void ask(SimClient& sim_client, Request request) {
        sim_client.client.ask(std::move(request));
        sim.run(500ms);
    }

    void vote(SimClient& sim_client, bool yes) {
        ask(sim_client, CastVote{sim_client.client.pending_vote().value(), yes});
    }

    static Secret identity_of(const std::string& name) { return keyed_hash({}, bytes_of(name)); }

    static std::vector<std::string> chat(const SimClient& sim_client) {
        std::vector<std::string> lines;
        for (const ReceivedChatLine& received : sim_client.client.room().chat()) {
            lines.push_back(received.line.name.empty() ? received.line.text
                                                       : received.line.name + ": " + received.line.text);
        }
        return lines;
    }

    static ServerConfig config() {
        ServerConfig config = config_for(levels);
        config.host = KeyPair{identity_of("Host")}.public_key;
        config.idle_limit = 45s;
        return config;
    }

    SimHarness sim{config()};
};

TEST_F(ChatAndVotes, ChatArrivesOnceAndInOrderOverABadNetworkAndIsCleaned) {
    SimClient& ada = join("Ada");
    const SimClient& bob = join("Bob");
    sim.conditions = {200ms, 50ms, 30, 30};
    for (const char* text : {"one", "t\x1b\u202ewo\n{} %s", "\u200b", "three"}) {
        ada.client.ask(Say{text});
    }
    sim.run(10s);
    EXPECT_THAT(chat(bob), ElementsAre("Ada: one", "Ada: two {} %s", "Ada: three"));
}

TEST_F(ChatAndVotes, AFloodOfChatIsCutShortAndOnlyItsSenderIsTold) {
    SimClient& ada = join("Ada");
    const SimClient& bob = join("Bob");
    for (int line = 0; line < 8; ++line) {
        ada.client.ask(Say{"spam"});
    }
    sim.run(2s);
    EXPECT_EQ(chat(bob).size(), FloodControl::limits.front().burst);
    EXPECT_THAT(chat(ada), Contains(HasSubstr("Too much")));
}

TEST_F(ChatAndVotes, AMuteFollowsTheIdentityAndNotTheSlotOrTheName) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    ask(bob, Say{"rude"});
    ada.client.set_muted(bob.client.own_player_id(), true);
    leave(bob);
    ask(join("Cy", "Bob"), Say{"kind"});
    ask(join("Bob", "Robert"), Say{"rude again"});
    EXPECT_THAT(chat(ada), Contains("Bob: kind"));
    EXPECT_THAT(chat(ada), Not(Contains(HasSubstr("rude"))));
}

TEST_F(ChatAndVotes, SomeoneAloneGoesToTheLevelTheyChooseAtOnce) {
    SimClient& ada = join("Ada");
    ASSERT_EQ(ada.client.room().level_list().entries.at(2).level, "Three");
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(sim.arena().setup().level->name, "Three");
    ask(ada, ProposeLevel{200});
    EXPECT_THAT(chat(ada).back(), HasSubstr("no such level"));
}

TEST_F(ChatAndVotes, ARoundIsNotSkippedUnderSomeoneWhoIsAwayAndTheyLearnOfThePollWhenBack) {
    SimClient& ada = join("Ada");
    join("Bob").unplugged = true;
    join("Cy");
    sim.run(2s);
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(sim.arena().round_number(), 1);
    EXPECT_TRUE(join("Bob").client.room().vote_state());
}

TEST_F(ChatAndVotes, AMajorityChoosesTheNextLevelWithoutEndingThisRound) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    SimClient& cy = join("Cy");
    sim.run(10s);
    ask(ada, ProposeLevel{2});
    EXPECT_EQ(bob.client.room().vote_state().value().question, "Three (Race) next? Ada asks");
    EXPECT_FALSE(ada.client.pending_vote());
    const std::uint32_t vote_state = cy.client.pending_vote().value();
    ask(ada, CastVote{vote_state, true});
    ask(join("Late"), CastVote{vote_state, true});
    vote(cy, false);
    ASSERT_TRUE(bob.client.room().vote_state()) << "a second vote, or a newcomer's, was counted";
    vote(bob, true);
    EXPECT_FALSE(bob.client.room().vote_state());
    EXPECT_EQ(sim.arena().setup().level->name, "One");
    ASSERT_TRUE(sim.run_until([&] { return sim.arena().round_number() == 2; }, 70s));
    EXPECT_EQ(sim.arena().setup().level->name, "Three");
}

TEST_F(ChatAndVotes, AVoteThatPassesAsARoundBeginsTakesEffectAtOnce) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    ask(ada, ProposeLevel{2});
    vote(bob, true);
    EXPECT_EQ(sim.arena().setup().level->name, "Three");
}

TEST_F(ChatAndVotes, AVoteRunsOutAndItsCooldownSurvivesRejoining) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    ask(ada, ProposeLevel{1});
    ask(bob, ProposeLevel{2});
    EXPECT_THAT(chat(bob).back(), HasSubstr("still open"));
    sim.run(20s);
    EXPECT_EQ(chat(bob).back(), "The vote failed.");
    leave(ada);
    SimClient& again = join("Ada", "Someone else");
    ask(again, ProposeLevel{1});
    EXPECT_THAT(chat(again).back(), HasSubstr("another vote in 3"));
}

TEST_F(ChatAndVotes, AKickHitsTheIdentityAndNotTheNewcomerWhoGotTheSlot) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    SimClient& pest = join("Pest");
    const Slot slot = pest.slot();
    ask(ada, ProposeKick{pest.client.own_player_id()});
    EXPECT_FALSE(pest.client.pending_vote());
    leave(pest);
    ASSERT_EQ(join("Newcomer").slot(), slot);
    const SimClient& disguised = join("Pest", "Saint");
    vote(bob, true);
    EXPECT_THAT(names(sim), ElementsAre("Ada", "Bob", "Newcomer"));
    EXPECT_THAT(disguised.failure(), HasSubstr("voted you out"));
    EXPECT_THAT(join("Pest").failure(), HasSubstr("voted you out"));
    ada.suspended = bob.suspended = true;
    sim.run(FloodControl::ban_time);
    EXPECT_EQ(join("Pest").failure(), "");
}

TEST_F(ChatAndVotes, VotersWhoAreSilentForAMomentStillCount) {
    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
    join("Cy");
    const std::array silent{&join("Di"), &join("Ed")};
    const SimClient& target = join("Target");
    ask(ada, ProposeKick{target.client.own_player_id()});
    vote(bob, true);
    for (SimClient* sim_client : silent) {
        sim_client->unplugged = true;
    }
    sim.run(5s);
    EXPECT_EQ(ada.client.room().vote_state().value().needed, 3);
    sim.run(20s);
    EXPECT_EQ(target.failure(), "");
}

TEST_F(ChatAndVotes, WhoChatsOrTypesIsNotIdle) {
    SimClient& talker = join("Talker");
    SimClient& typist = join("Typist");
    typist.on_frame = [&] { typist.client.note_activity(); };
    for (int line = 0; line < 4; ++line) {
        ask(talker, Say{"still here"});
        sim.run(20s);
    }
    EXPECT_FALSE(talker.client.is_spectating() || typist.client.is_spectating());
    ask(typist, Spectate{true});
    sim.run(10s);
    EXPECT_TRUE(typist.client.is_spectating()) << "a sign of life is no wish to play";
}

TEST_F(ChatAndVotes, NobodyIsKickedByOnePersonAndTheHostNotAtAll) {
    SimClient& ada = join("Ada");
    const SimClient& bob = join("Bob");
    ask(ada, ProposeKick{bob.client.own_player_id()});
    EXPECT_THAT(chat(ada).back(), HasSubstr("takes two"));
    ask(ada, ProposeKick{join("Host").client.own_player_id()});
    EXPECT_THAT(chat(ada).back(), HasSubstr("or an admin cannot"));
}

TEST_F(ChatAndVotes, WhoIsIdleIsMovedToTheSpectatorsAndCanComeBackButNotWhoIsAway) {
    SimClient& idle = join("Idle");
    SimClient& busy = join("Busy");
    SimClient& away = join("Away");
    busy.input[0] = steering(-100, 0);
    sim.run(5s);
    away.unplugged = true;
    sim.run(40s);
    EXPECT_FALSE(idle.client.is_spectating());
    sim.run(5s);
    EXPECT_TRUE(idle.client.is_spectating());
    EXPECT_FALSE(sim.round().in_use(idle.slot()));
    EXPECT_TRUE(sim.round().in_use(busy.slot()) && sim.round().in_use(away.slot()));
    EXPECT_EQ(chat(busy).back(), "Idle was idle, and is watching now.");
    ask(idle, Spectate{false});
    EXPECT_TRUE(sim.round().in_use(idle.slot()));
}

TEST(Spectators, WatchBotsPlayAndSeeTheirBumpsAndNews) {
    SimHarness sim{config_for({"S___S\n_____\n__+__\n_____\nS___S\n@30@x@"}, 4)};
    SimClient& watcher =
        sim.join({.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .spectating = true});
    int bumps = 0;
    int falls = 0;
    watcher.on_frame = [&] {
        if (const ClientWorld* game = watcher.client.world()) {
            bumps +=
                static_cast<int>(std::ranges::count(game->events(), EventKind::MarbleBump, &Event::kind));
            falls += static_cast<int>(std::ranges::count(game->confirmed_events(), ConfirmedEvent::Kind::Fall,
                                                         &ConfirmedEvent::kind));
        }
    };
    ASSERT_TRUE(sim.run_until([&] { return watcher.sees(Phase::Results); }, 40s));
    EXPECT_EQ(sim.round().count_players(), 4);
    EXPECT_TRUE(sim.arena().status().players.at(0).spectator);
    EXPECT_GT(bumps, 5);
    EXPECT_GE(falls, 9);
    EXPECT_LE(falls, 12);
}

TEST(Skins, AreGrantedUnlessTakenAndBotsDifferFromAllInBothColourAndPattern) {
    Arena arena{config_for({"S_E"}, 8), 1};
    arena.seat({"Ada", Skin{5, 3}});
    std::set<int> colours;
    std::set<int> patterns;
    for (const RosterEntry& entry : arena.roster().entries) {
        colours.insert(entry.skin.colour);
        patterns.insert(entry.skin.pattern);
    }
    EXPECT_EQ(colours.size() + patterns.size(), 16);
    const Slot bob = arena.seat({"Bob", Skin{5, 3}});
    EXPECT_EQ(arena.roster().entries[0].skin, (Skin{5, 3}));
    EXPECT_NE(arena.roster().entries[bob].skin, (Skin{5, 3}));
}

TEST(ServerInfos, TellWhatTheServerIsInNoMoreBytesThanWereSent) {
    std::string longest;
    for (int character = 0; character < 80; ++character) {
        longest += "\U0001f600";
    }
    ServerConfig config = config_for({"S_E\n@9@" + longest + "@"});
    config.name = longest;
    Server server{config, Secret{}, {}};
    Bytes info_request = write_connectionless({our_version(), InfoRequest{~std::uint64_t{0}}});
    server.receive({{}, info_request}, {});
    const std::vector<Datagram> answers = datagrams_from(server);
    ASSERT_EQ(answers.size(), 1);
    EXPECT_LE(answers[0].bytes.size(), info_request.size());
    EXPECT_EQ(std::get<ServerInfo>(read_connectionless(answers[0].bytes).value().message.value()).seats, 64);
    info_request.pop_back();
    server.receive({{}, info_request}, {});
    EXPECT_TRUE(datagrams_from(server).empty());
}

} // namespace
} // namespace marble::test
