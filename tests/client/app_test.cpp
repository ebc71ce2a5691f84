// The menus, the chat and the editor, frame by frame.
#include "client/screens/medal_search.h"
#include "client/screens/pages.h"
#include "common/bots/solve.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "tests/support/levels.h"
#include "tests/support/offscreen_app.h"
#include "tests/support/process.h"
#include "tests/support/running_server.h"
#include "tests/support/servers.h"
#include "tests/support/window_events.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

namespace fs = std::filesystem;
using Keys = sf::Keyboard;

std::string level_playing(OffscreenApp& game) {
    const ClientWorld* shown = game.desk().client()->world();
    return shown != nullptr ? shown->setup().level->name + '/' + std::to_string(shown->setup().map().width())
                            : "";
}

TEST(Chat, OpenedInTheFrameOfTheLastEnterIsEmpty) {
    OffscreenApp game{{.levels = {"ledges"}, .fill_to = 0}};
    ASSERT_FALSE(game.desk().play_here());
    ASSERT_TRUE(game.play_until([&] { return !level_playing(game).empty(); }));
    game.press({Keys::T});
    game.type(U"one");
    game.app().handle(key_event(sf::Event::KeyPressed, Keys::Enter));
    game.app().handle(key_event(sf::Event::KeyReleased, Keys::Enter));
    game.press({Keys::T});
    game.type(U"two");
    game.press({Keys::Enter});
    ASSERT_TRUE(game.play_until([&] { return game.desk().client()->room().chat().size() == 2; }));
    EXPECT_EQ(chat_of(*game.desk().client()), "Player: one\nPlayer: two\n");
}

TEST(HotReload, StaysOnTheLevelThatIsPlayedWhenThatIsNotTheFirstOfTheList) {
    const TempFile first{"#S_#E\n@600@First@"};
    const TempFile second{"#S_#E\n@600@Second@"};
    OffscreenApp game{{.levels = {first.path(), second.path()}, .fill_to = 0}};
    game.desk().first_level = 1;
    ASSERT_FALSE(game.desk().play_here());
    ASSERT_TRUE(game.play_until([&] { return level_playing(game) == "Second/5"; }));
    ASSERT_FALSE(write_file(second.path(), "#S__#E\n@600@Second@"));
    ASSERT_TRUE(
        game.play_until([&] { return !level_playing(game).empty() && level_playing(game) != "Second/5"; }));
    EXPECT_EQ(level_playing(game), "Second/6");
}

TEST(Disconnecting, ClosesTheMenuThatWouldHideTheReason) {
    const RunningServer server{sprint};
    OffscreenApp game{{.server = server.address()}};
    ASSERT_FALSE(game.desk().join({*parse_invite(server.address()), {ipv4_loopback(server.port)}}));
    ASSERT_TRUE(game.play_until([&] { return !level_playing(game).empty(); }));
    game.press({Keys::Escape});
    ASSERT_TRUE(game.desk().top_page());
    server.admin({"kick", "Player", "bye"});
    ASSERT_TRUE(game.play_until([&] { return game.app().failure().has_value(); }));
    EXPECT_FALSE(game.desk().top_page());
}

TEST(OwnLevels, WithTheNameOfABundledOneCanBeToldFromIt) {
    OffscreenApp game;
    ASSERT_FALSE(write_file(game.data_folder() / "levels" / "copy.txt", "S_E\n@9@Ledges@"));
    ASSERT_FALSE(
        write_file(game.data_folder() / "levels" / "README.txt", "##########\n# Levels #\n##########\nHi."));
    game.settle(1);
    ASSERT_EQ(game.desk().own_levels().size(), 1);
    EXPECT_EQ(game.desk().own_levels()[0]->name, "Ledges (2)");
    EXPECT_TRUE(game.desk().notices.empty());
}

TEST(Saving, AReadOnlyLevelOffersAnotherNameButNotAHiddenOne) {
    OffscreenApp game;
    const fs::path file = game.data_folder() / "theirs.txt";
    const std::string text = "#####\n#S_E#\n#####\n";
    ASSERT_FALSE(write_file(file, text));
    fs::permissions(file, fs::perms::owner_read);
    const auto before = file_id(file);
    ASSERT_FALSE(edit(file, game.desk()));
    game.settle();
    game.press({Keys::S}, true);
    game.press({Keys::Enter});
    game.type(U".mine");
    game.press({Keys::Enter});
    EXPECT_FALSE(fs::exists(game.data_folder() / "levels" / ".mine.txt"));
    game.press({Keys::Home, Keys::Delete, Keys::Enter});
    EXPECT_TRUE(load_level(game.data_folder() / "levels" / "mine.txt"));
    EXPECT_EQ(file_id(file), before);
}

TEST(PadButtons, AreReboundWithThePadAlone) {
    OffscreenApp game{{.levels = {"ledges"}}};
    game.desk().open(pad_page());
    game.app().handle(pad_plugged(0));
    game.settle();
    for (const PadButton button : {PadButton::A, PadButton::B}) {
        game.app().handle(pad_button(0, button));
        game.app().handle(pad_button(0, button, false));
        game.settle();
    }
    EXPECT_EQ(game.desk().settings.buttons_for(PadAction::Dash), PadButtons{PadButton::B});
}

TEST(MedalSearch, CanBeCancelledAndLetsGoOfItsLevel) {
    std::string maze;
    for (int row = 0; row < 100; ++row) {
        maze += (row == 0 ? "S" : "_") + std::string(198, '_') + (row == 99 ? "E\n" : "_\n");
        maze += row % 2 == 0 ? std::string(199, '#') + "_\n" : "_" + std::string(199, '#') + '\n';
    }
    auto level = level_from(maze);
    int ticks = 0;
    EXPECT_EQ(solve(*level, [&] { return ++ticks > 500; }), std::nullopt);
    EXPECT_EQ(ticks, 501);
    EXPECT_EQ(MedalSearch{level}.medals(), std::nullopt);
    const std::weak_ptr<const Level> searched = std::exchange(level, nullptr);
    EXPECT_TRUE(eventually([&] { return searched.expired(); }));
    const MedalSearch quick{level_from("S___E")};
    EXPECT_TRUE(eventually([&] { return quick.medals().has_value(); }));
}

TEST(Fonts, FallBackToTheSystemsWhereTheGamesOwnIsMissing) {
    open_display_and_load_fonts();
    const auto fonts = Fonts::load("/no/such/font.otf");
    ASSERT_TRUE(fonts) << fonts.error().message;
    EXPECT_GT((*fonts)->main().font.getGlyph('M', 20, false).bounds.width, 5);
}

} // namespace
} // namespace marble::test
