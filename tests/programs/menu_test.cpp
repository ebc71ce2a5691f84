// The real menus, under Xvfb.
#include "client/store/settings_file.h"
#include "common/os/files.h"
#include "common/transport/addresses.h"
#include "common/transport/networks.h"
#include "tests/support/private_network.h"
#include "tests/support/running_server.h"
#include "tests/support/skip_unless.h"
#include "tests/support/xvfb_desktop.h"
#include "tools/harness/bot_swarm.h"

#include <gmock/gmock.h>

#include <csignal>

namespace marble::test {
namespace {

using testing::HasSubstr;

constexpr const char* box_for_two = "#########\n#S______#\n#_______#\n#______S#\n########E\n@300@Box@";

/// The Join page searches the network, so all of these run in one of their own.
class Menus : public testing::Test {
protected:
    void SetUp() override {
        MARBLE_NEEDS(enter_private_network(), "a network namespace");
        desktop.emplace();
        desktop->environment.push_back("XDG_CONFIG_HOME=" + config.path().string());
    }

    void start() {
        client.emplace(std::vector{program("marble-client")}, desktop->environment);
        desktop->focus_game();
    }

    std::filesystem::path settings_file() const { return config.path() / "marble-arena" / "settings.toml"; }
    Settings settings() const { return load_settings(settings_file()).settings; }

    TempFolder config;
    std::optional<Desktop> desktop;
    std::optional<Process> client;
};

TEST_F(Menus, TheKeyboardWalksThroughSettingsAndJoinIntoAGameForTwo) {
    const RunningServer server{box_for_two};
    start();
    desktop->press({"Down", "Down", "Down", "Return"});
    desktop->xdotool({"type", "Ada %s"});
    desktop->press({"Down", "Right", "Down", "Down", "Return", "Down", "Down", "Down", "Return", "e",
                    "Escape", "Escape"});
    desktop->press({"Up", "Up", "Right", "Right", "Return"});
    desktop->xdotool({"type", server.address()});
    desktop->press(
        {"Down", "Down", "Down", "Down", "Return", "Shift_R", "space", "Return", "Up", "Up", "Return"});
    ASSERT_TRUE(eventually([&] { return server.arena()["phase"] == "playing"; })) << client->err();
    const auto player = [&](std::size_t number) { return server.arena()["players"].at(number); };
    EXPECT_EQ(player(0)["name"], "Ada %s");
    EXPECT_EQ(player(1)["name"], "Player 2");

    desktop->xdotool({"keydown", "e", "keydown", "w"});
    EXPECT_TRUE(eventually([&] { return player(0)["x"] > 100 && player(1)["y"] < 100; }));
    desktop->xdotool({"keyup", "e", "keyup", "w"});
    desktop->press({"Escape", "Down", "Down", "Down", "Down", "Return"});
    EXPECT_TRUE(eventually([&] { return player(0)["spectator"] == true; }));

    client->signal(SIGTERM);
    EXPECT_EQ(client->wait(), 0);
    EXPECT_EQ(settings().players[0].name, "Ada %s");
    EXPECT_EQ(settings().players[0].skin.colour, Settings{}.players[0].skin.colour + 1);
    EXPECT_THAT(settings().recent_servers, testing::ElementsAre(server.address()));
}

TEST_F(Menus, TheMouseHostsAGameAfterAResizeAndAFriendGetsItsChat) {
    start();
    desktop->xdotool({"getwindowfocus", "windowmove", "0", "0", "windowsize", "--sync", "480", "360"});
    ASSERT_TRUE(eventually([&] { return settings().window_width == 480; }));
    // Host, and then the first row of the next page. A point is half a pixel now.
    for (const auto& [x, y] : {std::pair{"130", "175"}, {"240", "100"}}) {
        desktop->xdotool({"mousemove", x, y, "click", "1"});
    }
    Address host = *parse_ip("192.168.77.2");
    host.port = default_port;
    auto friends = BotSwarm::connect({{host}, "test", {"Bob"}});
    const auto sees = [&](const std::function<bool(const Client&)>& condition) {
        return eventually([&] {
            friends->play_frame();
            return condition(friends->first());
        });
    };
    ASSERT_TRUE(sees([](const Client& bob) {
        bool found = false;
        for (Slot slot = 0; slot < max_players; ++slot) {
            found = found || bob.seat(slot).name == "Player";
        }
        return found;
    })) << client->err();

    desktop->press({"Escape", "t"});
    desktop->xdotool({"type", "wasd %n"});
    desktop->press({"Return"});
    EXPECT_TRUE(sees([](const Client& bob) {
        return !bob.room().chat().empty() && bob.room().chat().back().line.text == "wasd %n";
    }));
}

TEST_F(Menus, OneKeyPressStartsAGameEvenWithADamagedSettingsFile) {
    ASSERT_FALSE(write_file(settings_file(), "volume = loud"));
    start();
    // Quit is the last row of the menu over a game.
    desktop->press({"Return", "Escape", "Up", "Return"});
    EXPECT_EQ(client->wait(), 0);
    EXPECT_THAT(client->err(), HasSubstr("set aside"));
}

} // namespace
} // namespace marble::test
