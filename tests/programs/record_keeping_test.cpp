// The real server's records, through a kill, a lock and a full disk.
#include "common/net/format_result.h"
#include "common/os/files.h"
#include "common/replay/verify.h"
#include "common/text/encoding.h"
#include "tests/support/running_server.h"
#include "tests/support/servers.h"
#include "tests/support/skip_unless.h"
#include "tests/support/small_disk.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace marble::test {
namespace {

using testing::HasSubstr;
using testing::Not;

int count(const std::filesystem::path& file, const std::string& what) {
    return SQLite::Database{file.string(), SQLite::OPEN_READONLY, 5000}.execAndGet("SELECT " + what).getInt();
}

TEST(RecordKeeping, AKillLosesNoResultThatWasShownAsSavedAndTheNextPlayerSeesIt) {
    const TempFolder data;
    const std::vector<std::string> flags{"--data-dir", data.path(), "--bots", "2"};
    std::optional<Ticks> time;
    {
        const RunningServer server{sprint, flags};
        BotSwarm ada = server.join("Ada");
        ASSERT_TRUE(play_to(Phase::Results, ada));
        time = ada.first().world()->confirmed().players[0].finish_time;
        ASSERT_TRUE(time);
        ASSERT_TRUE(play_until_told("The results on Sprint are saved", ada));
        server.process.signal(SIGKILL);
        EXPECT_THAT(chat_of(ada.first()), HasSubstr("Saved: a new best"));
    }
    const RunningServer server{sprint, flags};
    BotSwarm bob = server.join("Bob", 2);
    ASSERT_TRUE(play_until(bob, [&] { return bob.first().room().leaderboard().has_value(); }));
    const std::vector<LeaderboardEntry> leaders = bob.first().room().leaderboard()->leaders;
    ASSERT_EQ(leaders.size(), 1);
    EXPECT_EQ(std::tie(leaders[0].name, leaders[0].best_time, leaders[0].rounds), std::tuple("Ada", time, 1));

    const TempFile replay{
        server.body_of(server.json("/leaderboards")["leaderboards"][0]["leaders"][0]["replay"])};
    Process verify{{program("marble-tool"), "verify", replay.path()}};
    EXPECT_EQ(verify.wait(), 0);
    EXPECT_THAT(verify.out(), testing::ContainsRegex("Ada +" + format_seconds(*time)));

    const std::string copy = server.admin({"backup"});
    EXPECT_EQ(count(copy.substr(0, copy.size() - 1), "count(*) FROM results"), 1);
}

/// Returns the line of the log that has the server's public key, without its time.
std::string key_in_log(const RunningServer& server) {
    const std::string log = server.process.err();
    return log.substr(log.find("public key is"), 78);
}

TEST(RecordKeeping, OneBackupOrItsDumpBringsBackTheRecordsTheirReplaysAndTheKey) {
    const TempFolder secrets;
    const RunningServer first{sprint, {"--key-file", secrets.path() / "arena.key"}};
    BotSwarm ada = first.join("Ada");
    ASSERT_TRUE(play_until_told("Saved: a new best", ada));
    std::set<std::string> backups;
    for (int number = 0; number < 3; ++number) {
        backups.insert(std::string{split_lines(first.admin({"backup"})).at(0)});
    }
    EXPECT_EQ(backups.size(), 3);

    for (const char* restore : {R"(cp "$0" "$1")", R"(sqlite3 "$0" .dump | sqlite3 "$1")"}) {
        const TempFolder data;
        ASSERT_EQ((Process{{"sh", "-c", restore, *backups.begin(), data.path() / "records.db"}}.wait()), 0);
        const RunningServer second{sprint, {"--data-dir", data.path()}};
        const TempFile replay{
            second.body_of(second.json("/leaderboards")["leaderboards"][0]["leaders"][0]["replay"])};
        EXPECT_EQ((Process{{program("marble-tool"), "verify", replay.path()}}.wait()), 0);
        EXPECT_EQ(key_in_log(second), key_in_log(first));
    }
}

TEST(RecordKeeping, ATimeThatIsCalledSavedAfterTheRecordsWereRemovedIsThereAfterAKill) {
    const TempFolder data;
    const std::vector<std::string> flags{"--data-dir", data.path(), "--bots", "0"};
    {
        const RunningServer server{sprint, flags};
        for (const char* name : {"records.db", "records.db-wal", "records.db-shm"}) {
            ASSERT_TRUE(std::filesystem::remove(data.path() / name));
        }
        EXPECT_TRUE(server.logs("was removed while in use")) << "with nothing to write";
        BotSwarm ada = server.join("Ada");
        ASSERT_TRUE(play_until_told("Saved: a new best", ada));
        EXPECT_EQ(server.metric("records_failures_total"), 1);
        server.process.signal(SIGKILL);
    }
    EXPECT_EQ((RunningServer{sprint, flags}.json("/leaderboards")["leaderboards"][0]["leaders"][0]["name"]),
              "Ada");
}

TEST(RecordKeeping, AfterAKillInMidRoundItsReplayOpensUpToTheLastSeconds) {
    RunningServer server{"#######\n#S__#E#\n#######\n@600@Endless@"};
    BotSwarm ada = server.join("Ada");
    const auto recorded = [&] {
        std::error_code unused;
        const std::filesystem::directory_iterator files{server.data_dir / "replays", unused};
        const auto replay = files != end(files) ? load_replay(files->path()) : Error{};
        return replay && !(*replay)->footer && !verify(**replay).differs_at ? (*replay)->length() : Ticks{};
    };
    ASSERT_TRUE(play_until(ada, [&] { return recorded() >= 2 * max_segment_length; }));
    server.process.signal(SIGKILL);
    server.process.wait();
    EXPECT_GE(recorded(), 2 * max_segment_length);
}

/// While writes fail, the game goes on, and nothing is called saved.
void expect_play_to_go_on(const RunningServer& server, const std::string& cause,
                          const std::function<void()>& mend) {
    BotSwarm ada = server.join("Ada");
    ASSERT_TRUE(play_to(Phase::Results, ada));
    ASSERT_TRUE(play_until(ada, [&] { return server.has_logged(cause); }));
    const std::uint64_t snapshots = ada.first().counters().snapshots;
    ASSERT_TRUE(play_until(ada, [&] { return ada.first().counters().snapshots > snapshots + 25; }));
    EXPECT_GE(server.metric("records_waiting"), 2);
    EXPECT_THAT(chat_of(ada.first()), Not(HasSubstr("aved")));

    mend();
    EXPECT_TRUE(play_until_told("The results on Sprint are saved", ada));
    EXPECT_GE(count(server.data_dir / "records.db", "count(*) FROM results"), 1);
    EXPECT_TRUE(server.logs("can be written again"));
}

TEST(RecordKeeping, ALockedDatabaseStallsNoPlayAndTheResultLandsLater) {
    const RunningServer server{sprint};
    SQLite::Database other{(server.data_dir / "records.db").string(), SQLite::OPEN_READWRITE, 5000};
    other.exec("BEGIN EXCLUSIVE");
    expect_play_to_go_on(server, "database is locked", [&] { other.exec("COMMIT"); });
}

TEST(RecordKeeping, NorDoesOneThatCannotGrow) {
    const RunningServer server{sprint};
    // Room for the log, but not for one write's pages.
    rlimit limit{8192, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.process.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
    expect_play_to_go_on(server, "it will be tried again", [&] {
        limit.rlim_cur = RLIM_INFINITY;
        prlimit(server.process.pid(), RLIMIT_FSIZE, &limit, nullptr);
    });
}

/// A first player's time and a ban are saved before the disk goes bad.
void expect_nothing_to_be_lost(const std::string& cause, const std::function<void(SmallDisk&)>& spoil) {
    SmallDisk disk;
    MARBLE_NEEDS(disk.is_there(), "a mount namespace");
    const RunningServer server{sprint, {"--data-dir", disk.path(), "--bots", "0", "--mode", "race"}};
    server.admin({"ban", "192.0.2.1"});
    {
        BotSwarm bob = server.join("Bob", 2);
        ASSERT_TRUE(play_until_told("The results on Sprint are saved", bob));
    }
    ASSERT_TRUE(
        eventually([&] { return server.metric("players") == 0 && server.metric("records_waiting") == 0; }));
    const std::string replay = server.json("/leaderboards")["leaderboards"][0]["leaders"][0]["replay"];
    const std::string recorded = server.body_of(replay);

    spoil(disk);
    expect_play_to_go_on(server, cause, [&] {
        EXPECT_THAT(server.admin({"backup"}), HasSubstr("marble-tool: "));
        disk.mend();
    });
    EXPECT_EQ(server.body_of(replay), recorded);
    EXPECT_EQ(count(disk.path() / "records.db", "count(*) FROM standings"), 2);
    EXPECT_EQ(count(disk.path() / "records.db", "count(*) FROM sanctions"), 1);
    EXPECT_EQ(count(disk.path() / "records.db", "integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}

TEST(RecordKeeping, AFullDiskLosesNothingAndStopsNoGame) {
    expect_nothing_to_be_lost("No space left on device", &SmallDisk::fill);
}

TEST(RecordKeeping, NorDoesAFolderThatTurnsReadOnly) {
    expect_nothing_to_be_lost("Read-only file system", &SmallDisk::make_read_only);
}

TEST(RecordKeeping, AStopWaitsForALockedDatabaseAndSaysSoIfItIsNotLetTo) {
    for (const bool patient : {true, false}) {
        RunningServer server{sprint};
        SQLite::Database other{(server.data_dir / "records.db").string(), SQLite::OPEN_READWRITE, 5000};
        other.exec("BEGIN EXCLUSIVE");
        EXPECT_THAT(server.admin({"ban", "192.0.2.1"}), HasSubstr("not saved yet"));
        server.process.signal(SIGTERM);
        ASSERT_TRUE(server.logs("draining"));
        if (patient) {
            other.exec("COMMIT");
        } else {
            server.process.signal(SIGTERM);
        }
        EXPECT_EQ(server.process.wait(), patient ? 0 : 1);
        EXPECT_EQ(server.has_logged("1 of the latest records unsaved"), !patient);
        EXPECT_EQ(count(server.data_dir / "records.db", "count(*) FROM sanctions"), patient ? 1 : 0);
    }
}

} // namespace
} // namespace marble::test
