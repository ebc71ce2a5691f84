// The real server in the hands of an admin: reloads, consoles, bans and stops.
#include "common/os/files.h"
#include "common/transport/admin_socket.h"
#include "tests/support/running_server.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace fs = std::filesystem;

/// Its exit cannot be reached, so a round lasts its ten minutes.
constexpr const char* endless = "#######\n#S__#E#\n#######\n@600@Endless@";

TEST(PrintingTheConfig, WarnsThatItLeavesGivenSettingsOut) {
    Process plain{{program("marble-server"), "--print-config"}};
    Process given{{program("marble-server"), "--print-config", "--bots", "3"}};
    ASSERT_EQ(plain.wait() + given.wait(), 0);
    EXPECT_EQ(plain.err(), "");
    EXPECT_THAT(given.err(), HasSubstr("these are the defaults"));
    EXPECT_THAT(given.out(), HasSubstr("#bots = 6"));
}

TEST(Reloading, DropsNobodyAndABadConfigOrLevelKeepsTheOldOne) {
    const TempFolder folder;
    const fs::path config = folder.path() / "server.toml";
    const auto write = [&](const std::string& text, const std::string& level) {
        return write_file(config, "levels = 'level.txt'\n" + text) ||
               write_file(folder.path() / "level.txt", level);
    };
    ASSERT_FALSE(write("name = 'Before'", endless));
    const RunningServer server{"", {"--config", config}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Countdown, ada));

    ASSERT_FALSE(write("name = 'After'\nlog_format = 'json'", sprint));
    server.process.signal(SIGHUP);
    ASSERT_TRUE(play_until(
        ada, [&] { return server.has_logged("log_format has changed, and that takes a restart"); }));
    EXPECT_EQ(server.json("/status")["name"], "After");

    int status = 0;
    ASSERT_FALSE(write("name = 'Broken'\nbost = 1", endless));
    EXPECT_THAT(server.admin({"reload"}, &status),
                AllOf(HasSubstr("old config stays"), HasSubstr("server.toml:3: ")));
    EXPECT_EQ(status, 1);
    ASSERT_FALSE(write("name = 'Broken'", "S_?E"));
    server.process.signal(SIGHUP);
    ASSERT_TRUE(play_until(ada, [&] { return server.has_logged("level.txt:1:3"); }));
    EXPECT_EQ(server.json("/status")["name"], "After");

    EXPECT_EQ(server.arena()["level"], "Endless");
    server.admin({"level", "next"});
    EXPECT_TRUE(play_until(ada, [&] {
        return ada.first().world() != nullptr && ada.first().world()->setup().level->name == "Sprint";
    }));
    EXPECT_EQ(ada.first().counters().fresh_starts, 1);
    EXPECT_EQ(ada.failure().value_or(Error{}).message, "");
}

TEST(Reloading, SkipsAPipeInAFolderOfLevelsAndRefusesAnEmptiedConfig) {
    const TempFolder folder;
    const fs::path config = folder.path() / "server.toml";
    ASSERT_FALSE(write_file(config, "levels = '.'\npassword = 'hunter2'"));
    ASSERT_FALSE(write_file(folder.path() / "level.txt", endless));
    const RunningServer server{"", {"--config", config}};
    ASSERT_EQ(mkfifo((folder.path() / "p.txt").c_str(), 0600), 0);
    EXPECT_THAT(server.admin({"reload"}),
                AllOf(HasSubstr("Nothing has changed"), HasSubstr("p.txt: it is a pipe")));
    ASSERT_FALSE(write_file(config, ""));
    EXPECT_THAT(server.admin({"reload"}), HasSubstr("is empty"));
    BotSwarm stranger = server.join("Eve");
    EXPECT_THAT(play_until_gone(stranger), HasSubstr("needs a password"));
}

TEST(Reloading, ThatNeverEndsHoldsUpNoBanFromAnyConsoleNorASecondStopSignal) {
    const TempFolder folder;
    const fs::path config = folder.path() / "config";
    const fs::path typed = folder.path() / "stdin";
    ASSERT_EQ(mkfifo(config.c_str(), 0600) + mkfifo(typed.c_str(), 0600), 0);
    std::fstream input{typed};
    // The config comes through a pipe of the shell's, which is empty at the start and silent from then on.
    std::thread first_writer{[&] { std::ofstream pipe{config}; }};
    RunningServer server{endless,
                         {"--config", "/dev/fd/3", "--admin", to_hex(KeyPair{Secret{0, 1}}.public_key)},
                         {.redirection = "<" + typed.string() + " 3<" + config.string()}};
    first_writer.join();
    const std::ofstream silent_writer{config};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Waiting, ada));

    const Process stuck{{program("marble-tool"), "admin", "--data-dir", server.data_dir, "reload"}};
    ASSERT_TRUE(server.logs(R"(via="socket" text="reload")"));
    input << "reload\nban 192.0.2.1\n" << std::flush;
    ada.first().ask(Say{"/reload"});
    ada.first().ask(Say{"/ban 192.0.2.2"});
    EXPECT_TRUE(play_until_told("Banned 192.0.2.2", ada));
    EXPECT_TRUE(eventually([&] { return server.process.out().starts_with("Banned 192.0.2.1"); }));
    EXPECT_THAT(server.admin({"ban", "192.0.2.3"}), HasSubstr("Banned"));
    EXPECT_FALSE(server.has_logged("reloaded"));

    server.process.signal(SIGTERM);
    ASSERT_TRUE(server.logs("draining"));
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
}

TEST(CheckingTheConfig, FindsAnAddressOrAKeyWithWhichTheServerWouldNotStart) {
    const TempFile key{"marble-arena-key 1\n12"};
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"bind = 'nonsense!'", "is not an address"},
             {"bind = 'no..such..host'", "cannot find the host"},
             {"http = 'no..such..host:1'", "cannot find the host"},
             {"key_file = '" + key.path() + "'", "key file is damaged"},
             {"data_dir = '" + key.path() + "'", "not a directory"}}) {
        const TempFile config{"levels = 'ledges'\n" + line};
        Process check{{program("marble-server"), "--config", config.path(), "--check"}};
        EXPECT_EQ(check.wait(), 1) << line;
        EXPECT_THAT(check.err(), HasSubstr(cause));
    }
}

TEST(Banning, HoldsAfterAKillAndEndsWithAnUnbanThatHoldsToo) {
    const TempFolder data;
    const std::vector<std::string> flags{"--data-dir", data.path()};
    {
        const RunningServer server{endless, flags};
        BotSwarm eve = server.join("Eve Two");
        ASSERT_TRUE(play_to(Phase::Waiting, eve));
        EXPECT_THAT(server.admin({"ban", "Eve Two", "7d", "too", "rough"}), HasSubstr("Banned"));
        server.process.signal(SIGKILL);
        EXPECT_THAT(play_until_gone(eve), HasSubstr("banned you for 7 days: too rough"));
    }
    {
        const RunningServer server{endless, flags};
        BotSwarm eve = server.join("New name");
        EXPECT_THAT(play_until_gone(eve), HasSubstr("banned you for 7 days: too rough"));
        EXPECT_EQ(server.metric("joins_refused_total{cause=\"banned\"}"), 1);
        EXPECT_THAT(server.admin({"unban", "Eve Two"}), HasSubstr("Lifted"));
    }
    const RunningServer server{endless, flags};
    BotSwarm eve = server.join("Eve");
    EXPECT_TRUE(play_to(Phase::Waiting, eve));
    server.admin({"ban", "127.0.0.0/8"});
    EXPECT_THAT(play_until_gone(eve), HasSubstr("banned you for good"));
}

TEST(Consoles, AllThreeTakeTheSameCommandsAndEachUseIsLogged) {
    const TempFolder folder;
    const fs::path pipe = folder.path() / "stdin";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    std::fstream input{pipe};
    const RunningServer server{
        endless, {"--admin", to_hex(KeyPair{Secret{0, 1}}.public_key)}, {.redirection = "<" + pipe.string()}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Waiting, ada));

    input << "\nsay one\r\nnonsense\n" << std::flush;
    server.admin({"say", "two"});
    ada.first().ask(Say{"/say three"});
    for (const char* text : {"Admin: one", "Admin: two", "Admin: three", "Said in arena 1"}) {
        EXPECT_TRUE(play_until_told(text, ada)) << text;
    }
    EXPECT_TRUE(eventually(
        [&] { return server.process.out().starts_with("Said in arena 1\nerror: there is no command"); }));
    EXPECT_TRUE(server.logs(R"(command via="stdin" text="say one")"));
    EXPECT_TRUE(server.logs(R"(command via="socket" text="say two")"));
    EXPECT_TRUE(server.logs(R"(command via="chat" name="Ada" identity=)"));
}

TEST(Consoles, TheLinesOfAScriptAreCarriedOutInTheirOrder) {
    const TempFolder data;
    const TempFile script{"reload\nsay one\nbots 3\nbackup\nsay two\ndrain\n"};
    Process server{{"sh", "-c", R"(exec "$0" --bind 127.0.0.1 --port 0 --http off --data-dir "$1" <"$2")",
                    program("marble-server"), data.path(), script.path()}};
    EXPECT_EQ(server.wait(), 0);
    EXPECT_THAT(server.err(),
                testing::ContainsRegex(
                    R"(text="reload".*reloaded.*"say one".*"bots 3".*"backup".*"say two".*"drain")"));
}

TEST(Consoles, TheSocketIsForItsOwnerAloneEvenInAFolderWithALongPath) {
    const TempFolder folder;
    const RunningServer server{endless, {"--data-dir", folder.path() / std::string(150, 'x')}};
    EXPECT_EQ(fs::status(server.data_dir / "admin.sock").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(fs::status(server.data_dir).permissions(), fs::perms::owner_all);
    EXPECT_THAT(server.admin({"status"}), HasSubstr("taking players"));
    EXPECT_THAT(server.admin({"say", std::string(5000, 'x')}), HasSubstr("up to 4096 bytes"));
}

/// Returns true if a thread of the process is running, or ready to.
bool is_busy(pid_t pid) {
    const fs::directory_iterator threads{"/proc/" + std::to_string(pid) + "/task"};
    return std::any_of(begin(threads), end(threads), [](const fs::directory_entry& thread) {
        const auto stat = read_file(thread.path() / "stat", 4096);
        return stat && stat->find(") R ") != std::string::npos;
    });
}

TEST(Consoles, AClosedEmptyOrEndlessStandardInputNeitherStopsNorSpinsTheServer) {
    const TempFile script{"bots 3"};
    for (const std::string& redirection :
         std::vector<std::string>{"<&- >&-", "</dev/null", "</dev/zero", "</", "<" + script.path()}) {
        RunningServer server{endless, {}, {.redirection = redirection}};
        EXPECT_TRUE(eventually([&] { return !is_busy(server.process.pid()); })) << redirection;
        EXPECT_EQ(server.get("/readyz"), 200) << redirection;
        EXPECT_TRUE(!redirection.ends_with(script.path()) || server.logs("bots 3"));
        server.process.signal(SIGTERM);
        EXPECT_EQ(server.process.wait(), 0) << redirection;
    }
}

TEST(Consoles, AnOutputThatNobodyReadsDoesNotKeepTheServerFromStopping) {
    const TempFolder folder;
    const std::string pipe = folder.path() / "out";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const int unread = open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    while (write(unread, "x", 1) == 1) {
    }
    const TempFile script{"help\n"};
    Process server{{"sh", "-c", "exec \"$0\" --bind 127.0.0.1 --port 0 --http off --data-dir $1 <$2 >$3 2>$3",
                    program("marble-server"), folder.path(), script.path(), pipe}};
    ASSERT_TRUE(
        eventually([&] { return ask_server(admin_socket_in(folder.path()), "status").operator bool(); }));
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait(), 0);
    close(unread);
}

TEST(Stopping, OnSigtermLetsTheRoundEndAndStoresItsResult) {
    const TempFolder data;
    RunningServer server{sprint, {"--data-dir", data.path(), "--bots", "0"}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Playing, ada));
    server.process.signal(SIGTERM);
    ASSERT_TRUE(play_until_told("stops after this round", ada));

    EXPECT_THAT(play_until_gone(ada), HasSubstr("has shut down"));

    EXPECT_EQ(server.process.wait(), 0);
    EXPECT_FALSE(fs::exists(data.path() / "admin.sock"));
    const RunningServer again{sprint, {"--data-dir", data.path()}};
    EXPECT_EQ(again.json("/leaderboards")["leaderboards"][0]["leaders"][0]["rounds"], 1);
}

TEST(Stopping, TurnsNewcomersAwayAndASecondSignalEndsItAtOnce) {
    RunningServer server{endless, {"--drain-seconds", "600"}};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Playing, ada));
    server.process.signal(SIGTERM);
    ASSERT_TRUE(play_until_told("stops after this round", ada));
    EXPECT_EQ(server.get("/readyz"), 503);
    EXPECT_EQ(server.get("/healthz"), 200);
    BotSwarm late = server.join("Bob", 2);
    ASSERT_TRUE(play_until(late, [&] { return ada.play_frame(), late.is_gone(); }));
    EXPECT_THAT(play_until_gone(late), HasSubstr("takes no new players"));
    EXPECT_FALSE(ada.is_gone());
    server.process.signal(SIGINT);
    EXPECT_THAT(play_until_gone(ada), HasSubstr("has shut down"));
    EXPECT_EQ(server.process.wait(), 0);
}

TEST(Stopping, ByCommandEndsWithItsGraceTimeAndGivesItsReason) {
    RunningServer server{endless};
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Playing, ada));
    EXPECT_THAT(server.admin({"drain", "1s", "upgrading"}), HasSubstr("within 1 s"));
    EXPECT_THAT(play_until_gone(ada), HasSubstr("has shut down: upgrading"));
    EXPECT_EQ(server.process.wait(), 0);
    EXPECT_THAT(server.process.err(), Not(HasSubstr("round ended")));
}

} // namespace
} // namespace marble::test
