// The server's folder of replays.
#include "common/os/files.h"
#include "server/records/replay_archive.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {

using namespace server;

namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class Archive : public testing::Test {
protected:
    void write(const std::string& stem, bool is_last = true) {
        archive.write({stem + ".replay", 0, Bytes(400'000), is_last});
    }

    std::set<std::string> files() {
        EXPECT_TRUE(archive.queue().flush(60s));
        std::set<std::string> stems;
        for (const auto& entry : std::filesystem::directory_iterator{folder.path() / "replays"}) {
            stems.insert(entry.path().stem());
        }
        return stems;
    }

    void set_time(const std::string& stem, Ticks time) {
        records->write([=](RecordDb& db) {
            return db.add({{}, {}, time, stem + ".replay"}, {}) ? std::nullopt : std::optional{Error{}};
        });
        ASSERT_TRUE(records->queue().flush(60s));
    }

    TempFolder folder;
    std::unique_ptr<RecordStore> records =
        std::move(*RecordStore::open(folder.path() / "records.db", [](const LogLine& /*line*/) {}));
    ReplayArchive archive{folder.path() / "replays", *records, 1, [](const LogLine& /*line*/) {}};
};

TEST_F(Archive, RemovesTheOldestButNeverOneBehindAStandingRecordUntilThatIsBeaten) {
    ASSERT_FALSE(
        write_file(folder.path() / "replays" / "kept by the admin.replay", std::string(2'000'000, 'x')));
    set_time("1", 5s);
    for (const char* stem : {"1", "2", "3", "4"}) {
        write(stem);
    }
    EXPECT_THAT(files(), ElementsAre("1", "4", "kept by the admin"));
    set_time("4", 4s);
    write("5");
    EXPECT_THAT(files(), ElementsAre("4", "5", "kept by the admin"));
}

TEST_F(Archive, SparesOneThatIsBeingWrittenOrWhoseTimeIsNotInTheRecordsYet) {
    ReplayArchive::Pin pin;
    write("1", false);
    write("2");
    archive.when_safe("2.replay", 400'000, [&](ReplayArchive::Pin given) { pin = std::move(given); });
    write("3");
    write("4");
    EXPECT_THAT(files(), ElementsAre("1", "2", "4"));
    pin.reset();
    archive.set_limit(0);
    EXPECT_THAT(files(), ElementsAre("1", "4"));
}

TEST_F(Archive, VouchesForNoFileThatIsGoneOrTooShort) {
    std::vector<bool> vouched;
    write("1");
    for (const auto& [name, size] :
         {std::pair{"1.replay", 400'000U}, {"1.replay", 400'001U}, {"2.replay", 0U}}) {
        archive.when_safe(name, size,
                          [&](const ReplayArchive::Pin& pin) { vouched.push_back(pin != nullptr); });
    }
    ASSERT_TRUE(archive.queue().flush(60s));
    EXPECT_THAT(vouched, ElementsAre(true, false, false));
}

TEST_F(Archive, NamesNoFileOutsideItself) {
    EXPECT_TRUE(archive.file("20260101-120000-00ff00ff.replay"));
    for (const char* name : {"../server.key", "../x.replay", "/1.replay", "records.db"}) {
        EXPECT_FALSE(archive.file(name)) << name;
    }
}

} // namespace
} // namespace marble::test
