// What the client keeps on disk.
#include "client/store/identity.h"
#include "client/store/known_servers.h"
#include "client/store/level_folder.h"
#include "common/store/key_file.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;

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
    EXPECT_EQ(known_key(servers, "example.org:28420"), filled(2));
    EXPECT_EQ(known_key(servers, "example.org:1"), std::nullopt);
    EXPECT_EQ(remember_server(servers, "example.org:28420", filled(2)), std::nullopt);
    EXPECT_THAT(remember_server(servers, "example.org:28420", filled(3)), Optional(HasSubstr("from 0202")));
}

TEST_F(Store, AKeyIsPrivateAndSurvivesAWindowsEditor) {
    const fs::path file = folder.path() / "new" / "key";
    const Secret key = *load_or_create_key(file);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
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
    EXPECT_THAT(remember_server(unwritable(), "a:1", filled(1)), Optional(HasSubstr("not saved")));
    const LevelCache cache = level_folder(unwritable());
    cache.keep(filled(1), "S_E");
    EXPECT_EQ(cache.find(filled(1)), std::nullopt);
}

TEST_F(Store, AServersNewKeyIsWarnedOfOnceAndOtherServersAreKept) {
    const fs::path file = folder.path() / "servers";
    EXPECT_EQ(remember_server(file, "a:1", filled(1)), std::nullopt);
    EXPECT_EQ(remember_server(file, "a:2", filled(2)), std::nullopt);
    EXPECT_THAT(remember_server(file, "A:1", filled(3)), Optional(HasSubstr("has changed")));
    EXPECT_EQ(remember_server(file, "a:1", filled(3)), std::nullopt);
    EXPECT_THAT(remember_server(file, "a:2", filled(3)), Optional(HasSubstr("has changed")));

    ASSERT_FALSE(write_file(file, "marble-arena-servers 2\n"));
    EXPECT_THAT(remember_server(file, "a:1", filled(3)), Optional(HasSubstr("not checked")));
    EXPECT_EQ(text_of(file), "marble-arena-servers 2\n");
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
} // namespace marble
