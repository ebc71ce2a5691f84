// What the client keeps on disk.
#include "client/store/identity.h"
#include "client/store/known_servers.h"
#include "client/store/level_cache.h"
#include "common/crypto/key_file.h"
#include "common/os/platform.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {

using namespace client;

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Secret filled(std::uint8_t byte) {
    Secret key{};
    key.fill(byte);
    return key;
}

std::string text_of(const fs::path& file) {
    return *read_file(file, 1 << 20);
}

class Store : public testing::Test {
protected:
    /// Not even root can make anything below a file.
    fs::path unwritable() const {
        EXPECT_FALSE(write_file(folder.path() / "file", ""));
        return folder.path() / "file" / "below";
    }

    TempFolder folder;
};

TEST_F(Store, FilesOfFormatOneReadAsTheyAlwaysHave) {
    EXPECT_EQ(*load_or_create_key(FIXTURES "/key-format-1.txt"), filled(1));
    const fs::path servers = folder.path() / "servers";
    fs::copy_file(FIXTURES "/known-servers-format-1.txt", servers);
    EXPECT_EQ(*known_key(servers, "example.org:28420"), filled(2));
    EXPECT_EQ(*known_key(servers, "example.org:1"), std::nullopt);
}

TEST_F(Store, AKeyIsPrivateAndSurvivesAWindowsEditor) {
    const fs::path file = folder.path() / "new" / "key";
    const Secret key = *load_or_create_key(file);
    if (!is_windows) { // That has access lists in place of these.
        EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    }
    ASSERT_FALSE(write_file(file, "\xef\xbb\xbfmarble-arena-key 1 \r\n\r\n" + to_hex(key)));
    EXPECT_EQ(*load_or_create_key(file), key);
}

TEST_F(Store, ARestartIsTheSamePlayerAndASecondWindowIsAnother) {
    Identity first = claim_identity(folder.path());
    const Identity second = claim_identity(folder.path());
    ASSERT_TRUE(first.key && second.key);
    EXPECT_NE(first.key, second.key);
    first.lock.reset();
    EXPECT_EQ(claim_identity(folder.path()).key, first.key);
    EXPECT_THAT(second.warnings, IsEmpty());
}

TEST_F(Store, ADamagedOrNewerIdentityIsNamedAndLeftAsItIs) {
    for (const auto& [text, cause] :
         {std::pair{"marble-arena-key 1\n12", "damaged"}, {"marble-arena-key 2\n", "newer"}}) {
        ASSERT_FALSE(write_file(folder.path() / "identity-1.key", text));
        const Identity identity = claim_identity(folder.path());
        EXPECT_TRUE(identity.key);
        EXPECT_THAT(identity.warnings, ElementsAre(HasSubstr(cause)));
        EXPECT_EQ(text_of(folder.path() / "identity-1.key"), text);
    }
}

TEST_F(Store, AFolderThatCannotBeWrittenStopsNoGame) {
    EXPECT_THAT(claim_identity(unwritable()).warnings,
                ElementsAre(HasSubstr("cannot write"), HasSubstr("guest")));
    EXPECT_EQ(*known_key(unwritable(), "a:1"), std::nullopt);
    EXPECT_TRUE(remember_server(unwritable(), "a:1", filled(1)));
    const LevelCache cache = level_folder(unwritable());
    cache.keep(filled(1), "S_E");
    EXPECT_EQ(cache.find(filled(1)), std::nullopt);
}

TEST_F(Store, AServersNewKeyReplacesItsOldOneAndNoOtherServers) {
    const fs::path file = folder.path() / "servers";
    EXPECT_FALSE(remember_server(file, "a:1", filled(1)));
    EXPECT_FALSE(remember_server(file, "a:2", filled(2)));
    EXPECT_FALSE(remember_server(file, "A:1", filled(3)));
    EXPECT_EQ(*known_key(file, "a:1"), filled(3));
    EXPECT_EQ(*known_key(file, "a:2"), filled(2));
}

TEST_F(Store, AListOfServersThatIsDamagedOrNewerVouchesForNoStranger) {
    const fs::path file = folder.path() / "servers";
    for (const std::string text : {"", "marble-arena-servers 2\n", "garbage"}) {
        ASSERT_FALSE(write_file(file, text));
        EXPECT_FALSE(known_key(file, "a:1")) << text;
        EXPECT_TRUE(remember_server(file, "a:1", filled(3)));
        EXPECT_EQ(text_of(file), text);
    }
    ASSERT_FALSE(write_file(file, "marble-arena-servers 1\n" + to_hex(filled(1)).substr(1) + " a:1\n"));
    EXPECT_THAT(known_key(file, "a:1").error().message, HasSubstr("line 2"));
    EXPECT_FALSE(remember_server(file, "a:1", filled(3)));
    EXPECT_EQ(*known_key(file, "a:1"), filled(3));
}

TEST_F(Store, TheLevelCacheIsBoundedAndRemovesOnlyItsOwnFiles) {
    ASSERT_FALSE(write_file(folder.path() / "mine.txt", "S_E"));
    const LevelCache cache = level_folder(folder.path());
    for (std::uint8_t number = 0; number < max_cached_levels + 5; ++number) {
        cache.keep(filled(number), "S_E");
    }
    EXPECT_EQ(cache.find(filled(max_cached_levels + 4)), "S_E");
    EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), max_cached_levels + 1);
    EXPECT_TRUE(fs::exists(folder.path() / "mine.txt"));
}

} // namespace
} // namespace marble::test
