// The lobby and its owner, through the real cores.
#include "common/replay/verify.h"
#include "tests/support/party.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Control = ControlMatch::Action;

class Lobby : public Party {
protected:
    Lobby() : Party({dash_level("One"), small_pitch}, 4) {}

    void start_football() {
        MatchSettings settings = match(ada).settings;
        settings.left_out = {0};
        ask(ada, ChangeSettings{settings});
        control(ada, Control::Proceed);
        ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing) && !arena().is_in_lobby(); }));
        ASSERT_EQ(arena().setup().level->name, "Pitch");
    }
    Team team_of(const SimClient& sim_client) const {
        return arena().round().players[sim_client.slot()].team;
    }

    SimClient& ada = join("Ada");
    SimClient& bob = join("Bob");
};

TEST_F(Lobby, LetsMarblesRollWithNoBotsReplayOrBenchUntilAllAreReady) {
    config.idle_limit = 2s;
    sim.server().configure(config, sim.now());
    const Vec start = arena().round().world.marbles[ada.slot()].position;
    ada.input[0] = steering(0, Input::full);
    ready(ada);
    sim.run(90s);
    EXPECT_NE(arena().round().world.marbles[ada.slot()].position, start);
    EXPECT_THAT(test::names(sim, 1), ElementsAre("Ada", "Bob"));
    EXPECT_FALSE(bob.client.is_spectating());
    EXPECT_EQ(sim.server().status().at(1).phase, Phase::Waiting);
    EXPECT_TRUE(sim.reported<ReplayFileChunk>().empty());

    ready(bob);
    EXPECT_TRUE(match(ada).ends_at);
    sim.run(MatchFlow::start_delay);
    EXPECT_EQ(match(bob).stage, Stage::Round);
    EXPECT_EQ(arena().setup().level->name, "One");
    EXPECT_EQ(test::names(sim, 1).size(), 4);
}

TEST_F(Lobby, CallsTheStartOffForANewcomerButNotForASpectator) {
    ready(ada);
    ready(bob);
    SimClient& cy = join("Cy");
    sim.run(5s);
    EXPECT_EQ(match(cy).stage, Stage::Lobby);
    ask(cy, Spectate{true});
    EXPECT_TRUE(reaches(cy, Stage::Round));
}

TEST_F(Lobby, ObeysOnlyItsOwner) {
    for (const Request& request :
         std::vector<Request>{ControlMatch{match(bob).stage_number, Control::Proceed}, ChangeSettings{},
                              RemovePlayer{ada.client.own_player_id()}, ChooseTeam{ada.slot(), Team::Blue}}) {
        ask(bob, request);
        EXPECT_THAT(bob.client.room().chat().back().line.text, HasSubstr("in charge"));
    }
    ask(bob, SetReady{match(bob).stage_number, ada.slot()});
    ask(bob, ChooseSkin{ada.slot(), {7, 7}});
    EXPECT_EQ(match(ada).stage, Stage::Lobby);
    EXPECT_EQ(match(ada).settings.cup, usual_cup);
    const SeatInfo& seat = ada.client.seat(ada.slot());
    EXPECT_FALSE(seat.team || seat.ready || (seat.skin == Skin{7, 7}));
}

TEST_F(Lobby, PassesItsOwnershipOnWhileTheOwnerIsSilentAndWhenTheyLeave) {
    ada.unplugged = true;
    sim.run(Room::owner_timeout + 1s);
    EXPECT_TRUE(bob.client.is_owner());
    ada.unplugged = false;
    ASSERT_TRUE(sim.run_until([&] { return !bob.client.is_owner(); }));
    leave(ada);
    EXPECT_TRUE(bob.client.is_owner());
    EXPECT_THAT(chat_of(bob.client), HasSubstr("Bob is in charge now."));
}

TEST_F(Lobby, GivesNoTwoPeopleOneMarble) {
    ask(ada, ChooseSkin{ada.slot(), {6, 6}});
    ask(bob, ChooseSkin{bob.slot(), {6, 6}});
    EXPECT_EQ(bob.client.seat(ada.slot()).skin, (Skin{6, 6}));
    EXPECT_NE(bob.client.seat(bob.slot()).skin, (Skin{6, 6}));
    EXPECT_THAT(chat_of(bob.client), HasSubstr("Someone else has that marble"));
}

TEST_F(Lobby, KeepsFriendsOnTheSideThatTheyPickedAndTheReplayVerifies) {
    ask(ada, ChooseTeam{ada.slot(), Team::Blue});
    ask(bob, ChooseTeam{bob.slot(), Team::Blue});
    start_football();
    sim.run(3s);
    for (const PlayerStatus& player : arena().status().players) {
        EXPECT_EQ(player.team, player.bot ? Team::Orange : Team::Blue) << player.name;
    }
    ask(bob, ChooseTeam{bob.slot(), Team::Orange});
    EXPECT_EQ(team_of(bob), Team::Blue);
    ask(ada, ChooseTeam{bob.slot(), Team::Orange});
    EXPECT_EQ(team_of(bob), Team::Blue) << "not even the owner moves anyone in the middle of a round";
    control(ada, Control::RestartRound);
    EXPECT_EQ(team_of(bob), Team::Orange);
    EXPECT_EQ(ada.client.counters().desyncs, 0);

    const auto replay = read_replay(*arena().replay_recorder().last_replay());
    ASSERT_TRUE(replay);
    EXPECT_FALSE(verify(**replay).differs_at);
}

TEST_F(Lobby, SplitsPeopleWhoAllPickedOneSideIfNobodyElseCanPlay) {
    ask(ada, ChangeSettings{{.cup = usual_cup, .rules = default_rules}});
    ask(ada, ChooseTeam{ada.slot(), Team::Blue});
    ask(bob, ChooseTeam{bob.slot(), Team::Blue});
    start_football();
    sim.run(100ms);
    EXPECT_NE(team_of(ada), team_of(bob));
}

TEST_F(Lobby, KeepsTheOwnersChoicesWithinLimitsAndThroughAReloadButNotForTheNextParty) {
    MatchSettings wanted{{.target = 30}, 64, 2, default_rules, {0}};
    wanted.rules.goal_limit = 2;
    wanted.rules.drop_ball = false;
    ask(ada, ChangeSettings{wanted});
    wanted.fill_to = config.players_per_arena;
    wanted.rules.drop_ball = true;
    EXPECT_EQ(match(bob).settings, wanted);

    std::ranges::reverse(config.rotation);
    sim.server().configure(config, sim.now());
    sim.run(500ms);
    wanted.left_out = {1};
    EXPECT_EQ(match(bob).settings, wanted);

    leave(ada);
    leave(bob);
    EXPECT_EQ(match(join("Cy")).settings, (MatchSettings{usual_cup, 4, std::nullopt, default_rules}));
}

TEST_F(Lobby, KeepsSomeoneWhoWasRemovedOutOfThatArenaAlone) {
    ask(ada, RemovePlayer{bob.client.own_player_id()});
    EXPECT_THAT(bob.failure(), HasSubstr("removed you"));
    EXPECT_THAT(join("Bob").failure(), HasSubstr("removed you"));
    EXPECT_EQ(join({"Bob"}, {}).failure(), "");
}

TEST_F(Lobby, LetsPlayersComeToAScreenAndLeaveItWhileTheFirstKeepsSeatAndOwnership) {
    ask(ada, ChooseTeam{ada.slot(), Team::Blue});
    ada.client.change_party({"Ada", "Al", "Amy"}, {});
    sim.run(2s);
    EXPECT_THAT(test::names(sim, 1), ElementsAre("Ada", "Bob", "Al", "Amy"));
    EXPECT_EQ(arena().round().count_players(), 4);
    ada.client.change_party({"Ada", "Al"}, {});
    sim.run(2s);
    EXPECT_THAT(test::names(sim, 1), ElementsAre("Ada", "Bob", "Al"));
    EXPECT_TRUE(ada.client.is_owner());
    EXPECT_EQ(ada.client.seat(ada.slot()).team, Team::Blue);
}

TEST_F(Lobby, OfAPublicArenaHasNoOwnerAndDoesNotWaitForEverForAStraggler) {
    config.has_lobby = true;
    sim.server().configure(config, sim.now());
    SimClient& cy = join({"Cy"}, {});
    SimClient& di = join({"Di"}, {});
    EXPECT_EQ(match(cy).owner, no_player);
    ready(cy);
    sim.run(MatchFlow::straggler_time / 2);
    ready(di);
    ask(di, SetReady{match(di).stage_number, di.slot(), false});
    sim.run(MatchFlow::straggler_time / 2 - 2s);
    EXPECT_EQ(match(cy).stage, Stage::Lobby);
    sim.run(2s);
    EXPECT_EQ(match(cy).stage, Stage::Round);
}

TEST_F(Lobby, OfAPublicArenaStartsThoughMostOfItsPeopleAreIdle) {
    config.has_lobby = true;
    config.idle_limit = 2s;
    sim.server().configure(config, sim.now());
    SimClient& cy = join({"Cy"}, {});
    join({"Di", "Ed"}, {});
    ready(cy);
    EXPECT_FALSE(match(cy).ends_at);
    sim.run(3s);
    EXPECT_TRUE(match(cy).ends_at);
}

TEST_F(Lobby, PassesItsOwnershipOnWhileTheOwnerIsAwayFromTheKeys) {
    bob.input[0] = steering(10, 0);
    sim.run(Room::owner_idle_limit + 1s);
    control(bob, Control::Proceed);
    sim.run(1s);
    EXPECT_TRUE(bob.client.is_owner());
    ada.input[0] = steering(10, 0);
    sim.run(1s);
    EXPECT_TRUE(ada.client.is_owner());
}

TEST_F(Lobby, KeepsSomeoneWhoIsRefusedAnotherArenaWhereTheyWere) {
    ada.client.change_arena({.code = "ZZZZZZ"});
    sim.run(3s);
    EXPECT_EQ(ada.failure(), "");
    EXPECT_TRUE(ada.client.is_owner());
    EXPECT_THAT(chat_of(ada.client), HasSubstr("no arena with the code ZZZZZZ"));
}

TEST_F(Lobby, SendsPicturesOfItsLevelsOnlyToWhoAsks) {
    ada.client.want_previews();
    sim.run(500ms);
    EXPECT_EQ(ada.client.room().level_list().entries.at(1).preview,
              make_preview(*config.rotation[1]->setup.level));
    EXPECT_EQ(ada.client.room().level_list().entries.at(1).preview.cells.at(2 * 9 + 4), Tile::Ball);
    EXPECT_TRUE(bob.client.room().level_list().entries.at(1).preview.cells.empty());
}

TEST_F(Lobby, ShowsEmotesUnlessTheyAreTooManyOrMuted) {
    const auto seen = [&] {
        return bob.client.room().emote(ada.slot()).value_or(ReceivedEmote{}).emoted.emote;
    };
    for (const Emote emote : {Emote::Nice, Emote::Nice, Emote::Nice, Emote::Oops, Emote::Grumble}) {
        ada.client.ask(ShowEmote{ada.slot(), emote});
    }
    sim.run(10s);
    EXPECT_EQ(seen(), Emote::Oops);

    sim.server().bans().replace(
        BanEntry::Source::Config,
        {{BanEntry::Kind::Mute, KeyPair{*ada.client.connection().config().identity}.public_key}});
    ask(ada, ShowEmote{ada.slot(), Emote::Laugh});
    EXPECT_EQ(seen(), Emote::Oops);
    EXPECT_THAT(chat_of(ada.client), HasSubstr("muted you"));
    bob.client.set_muted(ada.client.own_player_id(), true);
    EXPECT_FALSE(bob.client.room().emote(ada.slot()));
}

} // namespace
} // namespace marble::test
