// Layouts, dead keys, repeats and pasting, in the real window.
#include "common/level/library.h"
#include "tests/support/running_server.h"
#include "tests/support/xvfb_desktop.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

// X11's key codes for the keys that are called so on a US keyboard.
constexpr const char* key_d = "40";
constexpr const char* key_s = "39";
constexpr const char* key_t = "28";
constexpr const char* key_w = "25";
constexpr const char* key_a = "38";
constexpr const char* key_semicolon = "47";

class Typing : public testing::Test {
protected:
    void start(const std::vector<std::string>& layout, std::vector<std::string> flags) {
        std::vector<std::string> command{"setxkbmap"};
        command.insert(command.end(), layout.begin(), layout.end());
        desktop.xdotool(
            {"key", "Shift_L"}); // The first key that xdotool sends brings its own keyboard's layout along.
        desktop.run(command);
        flags.insert(flags.begin(), program("marble-client"));
        client.emplace(flags, desktop.environment);
        desktop.focus_game();
    }

    void join(const std::vector<std::string>& layout) {
        server.emplace("#######\n#_____#\n#_____#\n#____S#\n######E\n@300@Box@",
                       std::vector<std::string>{"--bots", "0", "--log-chat"});
        start(layout, {server->address()});
        ASSERT_TRUE(eventually([&] { return server->arena()["phase"] == "playing"; })) << client->err();
    }

    void expect_keys_to_go_by_position(const std::vector<std::string>& layout,
                                       const std::string& typed_by_s_and_d) {
        join(layout);
        desktop.xdotool({"keydown", key_w, "keydown", key_a});
        EXPECT_TRUE(eventually([&] {
            const auto ada = server->arena()["players"].at(0);
            return ada["x"] < 100 && ada["y"] < 80;
        }));
        desktop.xdotool({"keyup", key_w, "keyup", key_a});
        desktop.press({key_t, key_s, key_d, "Return"});
        EXPECT_TRUE(server->logs("text=\"" + typed_by_s_and_d + '"')) << server->process.err();
    }

    void expect_ctrl_s_to_save(const std::vector<std::string>& layout, const std::string& key) {
        start(layout, {"--edit", folder.path() / "new.txt"});
        EXPECT_TRUE(eventually([&] {
            desktop.xdotool({"keydown", "Control_L", "key", key, "keyup", "Control_L"});
            return static_cast<bool>(load_level(folder.path() / "new.txt"));
        }));
    }

    Desktop desktop;
    TempFolder folder;
    std::optional<RunningServer> server;
    std::optional<Process> client;
};

TEST_F(Typing, OnAFrenchKeyboardSteeringGoesByPosition) {
    expect_keys_to_go_by_position({"fr"}, "sd");
}

TEST_F(Typing, OnARussianKeyboardSteeringAndTheChatGoByPosition) {
    expect_keys_to_go_by_position({"ru"}, "\u044b\u0432");
}

TEST_F(Typing, OnARussianKeyboardAShortcutGoesByPosition) {
    expect_ctrl_s_to_save({"ru"}, key_s);
}

TEST_F(Typing, OnDvorakAShortcutGoesByItsLetter) {
    expect_ctrl_s_to_save({"us", "-variant", "dvorak"}, key_semicolon);
}

TEST_F(Typing, DeadKeysComposeHeldLettersRepeatAndShiftInsertPastes) {
    desktop.environment.emplace_back("LC_ALL=C.UTF-8");
    join({"cz"});
    // An input method hands the letter over a frame late, so nothing else is typed until it has been sent.
    EXPECT_TRUE(eventually([&] {
        desktop.press({"t", "dead_caron", "c"});
        desktop.xdotool({"sleep", "1", "key", "Return", "sleep", "1"});
        return server->has_logged("text=\"\u010d\"");
    })) << server->process.err();

    desktop.press({"t", "a", "j", "ctrl+a", "ctrl+c", "End", "shift+Insert", "Return"});
    EXPECT_TRUE(server->logs("text=\"ajaj\"")) << server->process.err();

    desktop.xdotool({"key", "t", "keydown", "o", "sleep", "1.5", "keyup", "o", "key", "Return"});
    EXPECT_TRUE(server->logs("text=\"ooo")) << server->process.err();
}

} // namespace
} // namespace marble::test
