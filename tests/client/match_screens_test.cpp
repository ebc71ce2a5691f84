// A game on this machine from the title to a rematch, by keyboard, mouse and gamepad.
#include "tests/support/offscreen_app.h"
#include "tests/support/party.h"
#include "tests/support/process.h"
#include "tests/support/window_events.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

class MatchScreens : public testing::Test {
protected:
    const MatchState& match() { return game.client().room().match(); }
    const Round& round() { return game.client().world()->confirmed(); }
    const SeatInfo& seat(std::size_t player) {
        return game.client().seat(game.client().own_slots().at(player));
    }

    /// Draws long frames on virtual time.
    bool run_until(const std::function<bool()>& condition) {
        for (int frame = 0; frame < 400 && !condition(); ++frame) {
            game.now += 80ms;
            game.settle(1);
        }
        return condition();
    }
    bool reaches(Stage stage) {
        return run_until([&] { return match().stage == stage && game.client().world() != nullptr; });
    }
    bool is_playing() { return game.client().world() != nullptr && round().phase == Phase::Playing; }
    bool round_is_running() {
        game.settle();
        const Ticks before = round().played();
        game.settle(80);
        return round().played() > before;
    }
    void open_setup_page() {
        game.press({key("Right"), key("Enter")});
        ASSERT_TRUE(reaches(Stage::Lobby));
        game.settle();
    }
    void open_lobby() {
        open_setup_page();
        game.press({key("Escape")});
    }
    void click(Vec2 at) {
        game.app().handle({.kind = InputEvent::MouseDown, .position = at});
        game.app().handle({.kind = InputEvent::MouseUp, .position = at});
        game.settle();
    }

    TempFile first{dash_level("One")};
    TempFile second{dash_level("Two", 4)};
    OffscreenApp game{{.levels = {first.path(), second.path()}, .fill_to = 0}};
};

TEST_F(MatchScreens, PlayIsOneKeyAndLeadsThroughAShortCupToARematch) {
    game.press({key("Enter")});
    for (int number = 1; number <= 3; ++number) {
        ASSERT_TRUE(run_until([&] { return is_playing(); }));
        game.app().handle({InputEvent::KeyDown, key("D")});
        ASSERT_TRUE(reaches(Stage::Results));
        game.app().handle({InputEvent::KeyUp, key("D")});
        game.press({key("Enter")});
        ASSERT_TRUE(reaches(number < 3 ? Stage::Standings : Stage::Podium));
        game.settle(55);
        game.press({key("Right")});
        EXPECT_EQ(seat(0).vote, number < 3 ? std::optional{1} : std::nullopt);
        game.press({key("Space")});
    }
    EXPECT_FALSE(seat(0).ready) << "a dash just after the podium has come up is not meant for it";
    EXPECT_EQ(match().cup.value().standings.at(0).points, 30);
    game.press({key("Enter")});
    ASSERT_TRUE(reaches(Stage::Round));
    EXPECT_EQ(match().cup.value().rounds_played, 0);
}

TEST_F(MatchScreens, TheMenuAndALostFocusStopTheGame) {
    game.press({key("Enter")});
    ASSERT_TRUE(run_until([&] { return is_playing(); }));
    game.press({key("Escape")});
    EXPECT_FALSE(round_is_running());
    game.press({key("Escape")});
    EXPECT_TRUE(round_is_running());
    game.app().handle({InputEvent::FocusLost});
    EXPECT_FALSE(round_is_running());
    game.app().handle({InputEvent::FocusGained});
    EXPECT_TRUE(round_is_running());
    game.press({key("P")});
    EXPECT_FALSE(round_is_running());
    game.press({key("Escape"), key("Escape")});
    EXPECT_FALSE(round_is_running()) << "closing the menu ends only its own pause";
}

TEST_F(MatchScreens, APlayerWhoIsAddedInTheLobbyJoinsThoseWhoAreThere) {
    open_lobby();
    game.press({key("Escape"), key("Down"), key("Down"), key("Down"), key("Down"), key("Enter"), key("U"),
                key("Enter")});
    ASSERT_TRUE(run_until([&] { return game.client().own_slots().size() == 2; }));
}

TEST_F(MatchScreens, ThePauseKeyStaysWithAPlayerWhoHadItBefore) {
    game.settings.players[0].keys[0] = key("P");
    game.press({key("Enter")});
    ASSERT_TRUE(run_until([&] { return is_playing(); }));
    game.press({key("P")});
    EXPECT_FALSE(match().paused);
}

TEST_F(MatchScreens, EachPlayerJoinsWithTheirOwnButtonAndSteersWithThatDevice) {
    game.app().handle(pad_plugged(0));
    game.press({key("Down"), key("Enter")});
    game.app().handle(pad_button(0, PadButton::A));
    game.app().handle(pad_button(0, PadButton::A, false));
    game.settle();
    game.press({key("U"), key("U"), key("Space"), key("Enter")});
    ASSERT_TRUE(reaches(Stage::Lobby));
    ASSERT_EQ(game.client().own_slots().size(), 3);

    game.app().handle({InputEvent::KeyDown, key("I")});
    game.app().handle({InputEvent::KeyDown, key("Up")});
    const Skin before = seat(1).skin;
    ASSERT_TRUE(run_until([&] { return seat(1).skin != before; }));
    EXPECT_EQ(game.settings.players[1].skin, seat(1).skin);
    EXPECT_EQ(round().players[game.client().own_slots()[0]].input, Input{});
    game.press({key("O")});
    EXPECT_TRUE(
        run_until([&] { return game.client().room().emote(game.client().own_slots()[1]).has_value(); }));
}

TEST_F(MatchScreens, TheOwnerSetsTheGameUpAndThatIsRemembered) {
    open_setup_page();
    game.press({key("Right"), key("Down"), key("Enter"), key("Down")});
    game.press(
        {key("Down"), key("Enter"), key("Right"), key("Enter"), key("Escape"), key("Down"), key("Right")});
    EXPECT_EQ(match().settings.cup.rounds, 8);
    EXPECT_THAT(match().settings.left_out, testing::ElementsAre(0));
    EXPECT_EQ(game.settings.fill_to, 2);
    EXPECT_EQ(game.settings.setup, (GameSetup{.cup = {.rounds = 8}, .left_out = {"race: One"}}));
    EXPECT_EQ(match().first_level, "Two");
    game.press({key("Escape"), key("Enter")});
    ASSERT_TRUE(reaches(Stage::Round));
    EXPECT_EQ(game.client().world()->setup().level->name, "Two");
}

TEST_F(MatchScreens, ALobbyIsSetUpAsLastTime) {
    game.settings.setup = {.cup = {.target = 30}, .left_out = {"race: Two", "sumo: Elsewhere"}};
    game.settings.setup.rules.teams = true;
    const GameSetup stored = game.settings.setup;
    open_lobby();
    EXPECT_EQ(match().settings.cup.target, 30);
    EXPECT_TRUE(match().settings.rules.teams);
    EXPECT_THAT(match().settings.left_out, testing::ElementsAre(1));
    EXPECT_EQ(game.settings.setup, stored);
}

TEST_F(MatchScreens, PickingAFewLevelsBeginsFromNone) {
    open_setup_page();
    game.press({key("Down"), key("Enter"), key("Down"), key("Enter")});
    EXPECT_THAT(match().settings.left_out, testing::IsEmpty());
    game.press({key("Down"), key("Enter")});
    EXPECT_THAT(match().settings.left_out, testing::ElementsAre(1));
}

TEST_F(MatchScreens, PlayersAtOneScreenAreNamedBeforeTheyJoin) {
    game.press({key("Down"), key("Enter"), key("Space"), key("U"), key("Down"), key("Down"), key("Enter"),
                key("Down")});
    game.type(U"Bob");
    game.press({key("Escape"), key("Escape")});
    ASSERT_TRUE(reaches(Stage::Lobby));
    EXPECT_THAT(seat(1).name, testing::EndsWith("Bob"));
}

TEST_F(MatchScreens, TheMouseChoosesPadsInTheLobby) {
    open_lobby();
    click({85, 95});
    EXPECT_EQ(seat(0).team, Team::Orange);
    click({160, 95});
    EXPECT_TRUE(seat(0).ready);
}

} // namespace
} // namespace marble::test
