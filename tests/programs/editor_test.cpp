// The editor, the time trial, replays and a level that is saved while it is played, in the real window.
#include "client/store/replay_store.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "common/replay/verify.h"
#include "tests/support/running_server.h"
#include "tests/support/xvfb_desktop.h"

#include <gmock/gmock.h>

#include <csignal>

namespace marble::test {
namespace {

using testing::HasSubstr;

namespace fs = std::filesystem;

class Editing : public testing::Test {
protected:
    void start(std::vector<std::string> flags) {
        flags.insert(flags.begin(), program("marble-client"));
        std::vector<std::string> environment = desktop.environment;
        environment.push_back("XDG_DATA_HOME=" + home.path().string());
        client.emplace(flags, environment);
        desktop.focus_game();
        desktop.xdotool({"getwindowfocus", "windowmove", "0", "0", "windowsize", "--sync", "640", "480"});
    }

    void click(int x, int y) const {
        desktop.xdotool({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
    }

    /// Rolls right until a round has ended, and asks for its replay no more often than the server allows.
    std::shared_ptr<const Replay> play_and_save_replay(const std::string& level_name) const {
        std::shared_ptr<const Replay> replay;
        EXPECT_TRUE(eventually([&] {
            desktop.xdotool({"keydown", "Right", "sleep", "2", "keyup", "Right", "key", "F6"});
            replay = replay_store.saved().empty() ? nullptr : *load_replay(replay_store.saved().front());
            return replay && replay->setup.level->name == level_name;
        })) << client->err();
        return replay;
    }

    TempFolder home;
    fs::path data = home.path() / "marble-arena";
    ReplayStore replay_store{data};
    Desktop desktop;
    std::optional<Process> client;
};

TEST_F(Editing, ALevelIsDrawnPlayedWithBotsAndSaved) {
    const fs::path file = home.path() / "drawn.txt";
    start({"--edit", file});
    // Until the window has its size, a click may land elsewhere, or on nothing.
    ASSERT_TRUE(eventually([&] {
        desktop.press({"Home", "o"});
        click(388, 240);
        desktop.press({"ctrl+s"});
        const auto level = load_level(file);
        return level && level->level->map.tile({10, 6}) == Tile::Gem;
    })) << client->err();
    desktop.press({"m", "r", "asciitilde"});
    desktop.xdotool({"mousemove", "240", "150", "mousedown", "1", "mousemove", "280", "172", "mouseup", "1"});
    desktop.press({"l"});
    click(250, 310);
    click(330, 330);
    desktop.press({"Return", "F5"});

    const std::shared_ptr<const Replay> replay = play_and_save_replay("drawn");
    ASSERT_TRUE(replay);
    EXPECT_GT(verify(*replay).round.count_players(), 1);
    desktop.press({"F5", "ctrl+s"});
    ASSERT_TRUE(
        eventually([&] { return level_hash(*load_level(file)->level) == level_hash(*replay->setup.level); }));
    const Map map = load_level(file)->level->map;
    EXPECT_EQ(map.find(Tile::Rough).size(), 2 * 3 * 2);
    EXPECT_EQ(map.lines().size(), 2);
}

TEST_F(Editing, UnsavedWorkComesBackAfterAKillAndLeavingAsksFirst) {
    const fs::path file = home.path() / "drawn.txt";
    start({"--edit", file});
    ASSERT_TRUE(eventually([&] {
        desktop.press({"asterisk"});
        click(388, 200);
        return !text_files_in(data / "unsaved").empty();
    }));
    client->signal(SIGKILL);
    client->wait();
    ASSERT_FALSE(fs::exists(file));

    start({"--edit", file});
    // Go on with it; leave the editor; and at the question, save.
    desktop.press({"Return", "Escape", "Up", "Return", "Return"});
    ASSERT_TRUE(eventually([&] { return fs::exists(file) && text_files_in(data / "unsaved").empty(); }));
    EXPECT_FALSE(load_level(file)->level->map.find(Tile::Bumper).empty());
}

TEST_F(Editing, ALevelReloadsWhenItIsSavedAndABadOneKeepsTheLastGood) {
    const fs::path file = home.path() / "level.txt";
    ASSERT_FALSE(write_file(file, "#####\n#S#E#\n#####\n@600@Before@"));
    start({"--level", file, "--bots", "0"});
    ASSERT_FALSE(write_file(file, "#####\n#S_E#\n#####\n@600@After@"));
    ASSERT_TRUE(play_and_save_replay("After"));
    ASSERT_FALSE(write_file(file, "S_?E"));
    ASSERT_TRUE(eventually([&] { return client->err().find("level.txt:1:3") != std::string::npos; }));
    fs::remove_all(replay_store.folder());
    EXPECT_TRUE(play_and_save_replay("After"));
}

TEST_F(Editing, ATimeTrialOnOnesOwnLevelKeepsAReplayThatCanBeWatched) {
    ASSERT_FALSE(write_file(data / "levels" / "mine.txt", sprint));
    const Level level = *load_level(data / "levels" / "mine.txt")->level;
    start({});
    desktop.press({"Down", "Down", "Return", "Up", "Up", "Left", "Return"});
    ASSERT_TRUE(eventually([&] {
        desktop.xdotool({"keydown", "Right", "sleep", "1", "keyup", "Right"});
        return fs::exists(replay_store.best_file(level));
    }));
    client.reset();

    start({"--replay", replay_store.best_file(level)});
    desktop.press({"space", "End", "Home", "period", "Prior", "c", "Escape"});
    client->signal(SIGTERM);
    EXPECT_EQ(client->wait(), 0) << client->err();
    Process wrong{{program("marble-client"), "--replay", data / "levels" / "mine.txt"}};
    EXPECT_EQ(wrong.wait(), 1);
    EXPECT_THAT(wrong.err(), HasSubstr("mine.txt: this is not a Marble Arena replay"));
}

} // namespace
} // namespace marble::test
