// What saving and locking must do on every desktop.
#include "common/os/files.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

class Files : public testing::Test {
protected:
    TempFolder folder;
    std::filesystem::path file = folder.path() / "Zoë's 遊び folder" / "ö.txt";
};

TEST_F(Files, AreReplacedWholeByteForByteAndLeaveNothingBehind) {
    const std::string bytes{"one\ntwo\r\n\x1a\0three", 16};
    ASSERT_FALSE(write_file(file, "old"));
    const auto old = file_id(file);
    ASSERT_FALSE(write_file(file, bytes));
    EXPECT_EQ(*read_file(file, 99), bytes);
    EXPECT_EQ(*read_file(file, 2), "one");
    EXPECT_NE(file_id(file), old);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{file.parent_path()}, {}), 1);
}

TEST_F(Files, ThatAreMissingOrFoldersAreNamedInTheError) {
    EXPECT_THAT(read_file(file, 9).error().message, testing::HasSubstr("ö.txt: cannot read the file"));
    EXPECT_THAT(read_file(folder.path(), 9).error().message, testing::HasSubstr("it is a directory"));
    EXPECT_FALSE(file_id(file));
}

TEST_F(Files, AreWrittenInPartsAndCopiedUnderNewNames) {
    ASSERT_FALSE(write_at(file, 0, "abcd"));
    ASSERT_FALSE(write_at(file, 2, "XYZ"));
    ASSERT_FALSE(sync_file(file));
    EXPECT_NE(*keep_copy(file, ".old"), *keep_copy(file, ".old"));
    EXPECT_EQ(*read_file(file.string() + ".old", 9), "abXYZ");
}

TEST_F(Files, HaveOneLockAtATimeWhichKeepsNobodyFromReading) {
    ASSERT_FALSE(write_file(file, "text"));
    FileLock lock = *try_lock(file);
    ASSERT_TRUE(lock);
    EXPECT_FALSE(*try_lock(file));
    EXPECT_EQ(*read_file(file, 9), "text");
    lock.reset();
    EXPECT_TRUE(*try_lock(file));
}

} // namespace
} // namespace marble::test
