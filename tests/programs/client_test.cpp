// The real window, under Xvfb.
#include "client/store/known_servers.h"
#include "common/net/connectionless.h"
#include "common/os/files.h"
#include "common/transport/addresses.h"
#include "common/transport/socket.h"
#include "tests/support/running_server.h"
#include "tests/support/skip_unless.h"
#include "tests/support/small_disk.h"
#include "tests/support/xvfb_desktop.h"
#include "tools/harness/bot_swarm.h"

#include <gmock/gmock.h>

#include <csignal>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* box = "#########\n#S______#\n#_______#\n#_______#\n########E\n@300@Box@";

TEST(ClientProgram, KeysInTheWindowMoveTheMarbleOnTheServer) {
    const Desktop desktop;
    const RunningServer server{box};
    Process client{{program("marble-client"), server.address(), "--name", "Ada"}, desktop.environment};
    ASSERT_TRUE(eventually([&] { return server.arena()["phase"] == "playing"; })) << client.err();
    const auto ada = [&] { return server.arena()["players"].at(0); };
    EXPECT_EQ(ada()["name"], "Ada");
    EXPECT_EQ(ada()["x"], 48);

    desktop.focus_game();
    desktop.xdotool({"keydown", "Right"});
    EXPECT_TRUE(eventually([&] { return ada()["x"] > 200; }));
    EXPECT_EQ(ada()["y"], 48);
    desktop.xdotool({"keyup", "Right", "keydown", "s"});
    EXPECT_TRUE(eventually([&] { return ada()["y"] > 100; }));

    desktop.xdotool({"keyup", "s"});
    desktop.press({"Escape", "Up", "Return"});
    EXPECT_EQ(client.wait(), 0);
    EXPECT_EQ(client.err(), "");
    EXPECT_TRUE(server.logs(R"(name="Ada" why="quit")"));
}

TEST(ClientProgram, GetsItsPlaceBackAfterACrashWhileASecondWindowIsAnotherPlayer) {
    const Desktop desktop;
    const TempFolder home;
    std::vector<std::string> environment = desktop.environment;
    environment.push_back("XDG_DATA_HOME=" + home.path().string());
    const RunningServer server{box};
    const std::vector<std::string> command{program("marble-client"), server.address(), "--name", "Ada"};
    const auto players = [&] { return server.arena()["players"]; };

    Process crashing{command, environment};
    ASSERT_TRUE(eventually([&] { return players().size() == 1; }));
    const Process second{command, environment};
    ASSERT_TRUE(eventually([&] { return players().size() == 2; }));
    crashing.signal(SIGKILL);
    crashing.wait();
    ASSERT_TRUE(eventually([&] { return players()[0]["connected"] == false; }));

    const Process restarted{command, environment};
    EXPECT_TRUE(eventually([&] { return players()[0]["connected"] == true; }));
    EXPECT_EQ(players().size(), 2);
    EXPECT_TRUE(server.logs(R"(player is back arena=1 number=1 name="Ada")"));
}

TEST(ClientProgram, PlaysOnAFullOrReadOnlyDiskAndLeavesItsFilesWhole) {
    SmallDisk disk;
    MARBLE_NEEDS(disk.is_there(), "a mount namespace");
    const Desktop desktop;
    std::vector<std::string> environment = desktop.environment;
    for (const std::string folder : {"XDG_DATA_HOME=", "XDG_CONFIG_HOME=", "XDG_CACHE_HOME="}) {
        environment.push_back(folder + disk.path().string());
    }
    const std::filesystem::path settings = disk.path() / "marble-arena" / "settings.toml";
    const std::string text = "[player1]\nname = \"Zoe\"\n";
    ASSERT_FALSE(write_file(settings, text));
    for (const bool full : {true, false}) {
        if (full) {
            disk.fill();
        } else {
            disk.make_read_only();
        }
        const RunningServer server{box};
        Process client{{program("marble-client"), server.address()}, environment};
        ASSERT_TRUE(eventually([&] { return server.arena()["phase"] == "playing"; })) << client.err();
        EXPECT_EQ(server.arena()["players"].at(0)["name"], "Zoe");
        client.signal(SIGTERM);
        EXPECT_EQ(client.wait(), 0);
        EXPECT_THAT(client.err(), HasSubstr(full ? "No space left" : "Read-only"));
        EXPECT_TRUE(write_shared_file(settings, std::string(5000, '#'))) << "as the editor saves";
        EXPECT_EQ(*read_file(settings, 1000), text);
        disk.mend();
    }
}

TEST(ClientProgram, PlaysWithNoAudioDeviceSaysSoOnceAndStopsCleanlyOnASignal) {
    const Desktop desktop;
    std::vector<std::string> environment = desktop.environment;
    environment.back() = "ALSOFT_DRIVERS=no-such-driver";
    Process client{{program("marble-client"), "--level", "stadium"}, environment};
    ASSERT_TRUE(eventually([&] { return !client.err().empty(); }));
    client.signal(SIGTERM);
    EXPECT_EQ(client.wait(), 0);
    EXPECT_EQ(client.err(), "warning: there is no audio device, so the game is silent\n");
}

TEST(ClientProgram, AsksBeforeItTrustsAChangedKeyAndAFlagAnswersForAScript) {
    const Desktop desktop;
    const TempFolder home;
    std::vector<std::string> environment = desktop.environment;
    environment.push_back("XDG_DATA_HOME=" + home.path().string());
    const RunningServer server{box};
    const std::filesystem::path list = home.path() / "marble-arena" / "known-servers";
    const std::vector<std::string> command{program("marble-client"), server.address()};
    std::string key;
    for (const bool agrees : {false, true}) {
        ASSERT_FALSE(remember_server(list, server.address(), PublicKey{1}));
        Process client{command, environment};
        ASSERT_TRUE(eventually([&] { return client.err().find("--trust-key ") != std::string::npos; }));
        key = client.err().substr(client.err().find("--trust-key ") + 12, 64);
        EXPECT_TRUE(server.has_logged("public key is " + key));
        desktop.focus_game();
        desktop.press({agrees ? "Down" : "Home", "Return"});
        EXPECT_TRUE(agrees ? server.logs("player joined")
                           : client.wait() == 1 && !server.has_logged("identity="));
        EXPECT_TRUE(eventually([&] {
            return *known_key(list, server.address()) == (agrees ? *key_from_hex(key) : PublicKey{1});
        }));
    }

    ASSERT_FALSE(write_file(list, "marble-arena-servers 2\n"));
    const Process unsure{command, environment};
    EXPECT_TRUE(eventually([&] { return unsure.err().find("cannot be recognised") != std::string::npos; }));
    const Process script{{program("marble-client"), server.address(), "--trust-key", key, "--name", "Script"},
                         environment};
    EXPECT_TRUE(server.logs("Script"));
    EXPECT_EQ(server.metric("joins_total"), 2);
}

TEST(ClientProgram, OpensAWindowOfASensibleSizeAndGoesFullScreenWithoutRandr) {
    const Desktop desktop{{"-extension", "RANDR"}};
    Process client{{program("marble-client"), "--level", "ledges"}, desktop.environment};
    desktop.focus_game();
    const std::string first = desktop.run({"xdotool", "getwindowfocus"});
    EXPECT_THAT(desktop.run({"xdotool", "getwindowfocus", "getwindowgeometry"}), HasSubstr("640x480"));
    desktop.press({"F11"});
    EXPECT_TRUE(eventually([&] {
        Process search{{"xdotool", "search", "--onlyvisible", "--name", "Marble Arena"}, desktop.environment};
        return search.wait() == 0 && search.out() != first;
    }));
    client.signal(SIGTERM);
    EXPECT_EQ(client.wait(), 0) << client.err();
}

TEST(ClientProgram, WhileMinimisedDrawsNothingAndStaysConnected) {
    const Desktop desktop;
    const RunningServer server{box};
    // Mesa reports its frame rate for as long as frames are shown.
    std::vector<std::string> environment = desktop.environment;
    const TempFolder dump;
    environment.insert(environment.end(),
                       {"GALLIUM_HUD=fps", "GALLIUM_HUD_PERIOD=0.05", "GALLIUM_HUD_VISIBLE=false",
                        "GALLIUM_HUD_DUMP_DIR=" + dump.path().string()});
    const Process client{{program("marble-client"), server.address()}, environment};
    desktop.focus_game();
    const std::string window = desktop.run({"xdotool", "getwindowfocus"});
    const auto reports = [&] { return std::filesystem::file_size(dump.path() / "fps"); };
    const auto wait_ticks = [&](int ticks) {
        const int until = server.arena()["tick"].get<int>() + ticks;
        return eventually([&] { return server.arena()["tick"] >= until; });
    };
    ASSERT_TRUE(server.logs("player joined") && eventually([&] { return reports() > 0; }));
    desktop.xdotool({"windowunmap", "--sync", window});
    ASSERT_TRUE(wait_ticks(150));
    const auto before = reports();
    ASSERT_TRUE(wait_ticks(200));
    EXPECT_EQ(reports(), before);
    EXPECT_EQ(server.arena()["players"].at(0)["connected"], true);
    desktop.xdotool({"windowmap", "--sync", window});
    EXPECT_TRUE(eventually([&] { return reports() > before; }));
}

TEST(ClientProgram, SaysSoWhenTheDisplayIsMissingOrDead) {
    // With "unix" in front, only the local socket is tried.
    const std::vector<std::string> dead{"DISPLAY=unix/:64999"};
    for (const std::vector<std::string>& environment : {std::vector<std::string>{}, dead}) {
        Process client{{program("marble-client")}, environment};
        EXPECT_EQ(client.wait(), 1);
        EXPECT_THAT(client.err(), HasSubstr("display"));
    }
}

TEST(ClientProgram, SaysSoWhenTheHostIsWrong) {
    // No name service is asked about a name with an empty label.
    Process client{{program("marble-client"), "no..such..host"}};
    EXPECT_EQ(client.wait(), 1);
    EXPECT_THAT(client.err(), HasSubstr("cannot find the host \"no..such..host\""));
}

TEST(ClientProgram, SaysSoWhenTheServerIsSilentFullOrOfAnotherVersion) {
    const Desktop desktop;
    const auto silent = UdpSocket::open(ipv4_loopback(0));
    auto newer = UdpSocket::open(ipv4_loopback(0));
    const RunningServer full{box, {"--max-players", "1"}};
    auto swarm = BotSwarm::connect({{ipv4_loopback(full.port)}, "test", {"Ada"}});
    ASSERT_TRUE(eventually([&] {
        swarm->play_frame();
        return swarm->first().connection().joined();
    }));

    Process at_silent{{program("marble-client"), to_string(silent->address())}, desktop.environment};
    Process at_full{{program("marble-client"), full.address()}, desktop.environment};
    Process at_newer{{program("marble-client"), to_string(newer->address())}, desktop.environment};
    ASSERT_TRUE(eventually([&] {
        swarm->play_frame();
        newer->receive_waiting([&](const Datagram& hello) {
            newer->send({hello.peer, write_connectionless({{999, 1, "9.0.0"}, std::nullopt})});
        });
        return !at_silent.err().empty() && !at_full.err().empty() && !at_newer.err().empty();
    }));
    EXPECT_THAT(at_silent.err(), HasSubstr("does not answer"));
    EXPECT_THAT(at_full.err(), HasSubstr("is full"));
    EXPECT_THAT(at_newer.err(), AllOf(HasSubstr("9.0.0"), HasSubstr(our_version().release)));
    for (Process* client : {&at_silent, &at_full, &at_newer}) {
        EXPECT_EQ(client->wait(), 1);
    }
}

} // namespace
} // namespace marble::test
