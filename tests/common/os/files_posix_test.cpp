#include "common/os/files.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

namespace marble::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class PosixFiles : public testing::Test {
protected:
    static fs::perms mode_of(const fs::path& path) { return fs::status(path).permissions(); }

    TempFolder folder;
    fs::path file = folder.path() / "file";
};

TEST_F(PosixFiles, ThatAreNotRegularAreRefusedByNameAndNothingWaitsForThem) {
    ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);
    for (const fs::path& path : {file, folder.path(), fs::path{"/dev/zero"}}) {
        EXPECT_THAT(read_file(path, 9).error().message, testing::StartsWith(path.string() + ": it is a"));
    }
    EXPECT_TRUE(write_file(file, "x"));
    EXPECT_TRUE(write_at(file, 0, "x"));
    EXPECT_TRUE(try_lock(file));
    EXPECT_TRUE(fs::is_fifo(file));
}

TEST_F(PosixFiles, APipeFromTheShellAndTheNullDeviceAreRead) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    ASSERT_TRUE(write_all(ends[1], "piped"));
    close(ends[1]);
    EXPECT_EQ(*read_file("/dev/fd/" + std::to_string(ends[0]), 9), "piped");
    EXPECT_EQ(*read_file("/dev/null", 9), "");
    close(ends[0]);
}

TEST_F(PosixFiles, AreSavedThroughLinksAndKeepTheirPermissions) {
    const fs::path link = folder.path() / "link";
    fs::create_symlink("file", link);
    ASSERT_FALSE(write_file(link, "before its target is there"));
    fs::permissions(file, fs::perms{0640});
    ASSERT_FALSE(write_file(link, "private"));
    ASSERT_FALSE(write_shared_file(link, "shared"));
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(*read_file(file, 99), "shared");
    EXPECT_EQ(mode_of(file), fs::perms{0640});
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 2);
}

TEST_F(PosixFiles, ThatAreReadOnlyOrLinksInACircleAreNotReplaced) {
    ASSERT_FALSE(write_file(file, "old"));
    fs::permissions(file, fs::perms::owner_read);
    EXPECT_THAT(write_shared_file(file, "new").value_or(Error{}).message, HasSubstr("cannot write"));
    EXPECT_EQ(*read_file(file, 9), "old");
    fs::create_symlink("circle", folder.path() / "circle");
    EXPECT_TRUE(write_file(folder.path() / "circle", "new"));
}

TEST_F(PosixFiles, GetPrivateFoldersAmongTheUsersDataAndUsualOnesElsewhere) {
    umask(022);
    setenv("XDG_DATA_HOME", (folder.path() / "data").c_str(), 1);
    ASSERT_FALSE(write_file(folder.path() / "config" / "marble-arena" / "settings", ""));
    ASSERT_FALSE(write_shared_file(folder.path() / "data" / "marble-arena" / "levels" / "mine", ""));
    ASSERT_FALSE(write_shared_file(folder.path() / "site" / "map.svg", ""));
    for (const char* name : {"config", "config/marble-arena", "data", "data/marble-arena"}) {
        EXPECT_EQ(mode_of(folder.path() / name), fs::perms::owner_all) << name;
    }
    EXPECT_EQ(mode_of(folder.path() / "site"), fs::perms{0755});
}

} // namespace
} // namespace marble::test
