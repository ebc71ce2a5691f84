#include "client/store/settings_file.h"
#include "common/os/files.h"
#include "common/os/platform.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace marble::test {

using namespace client;

namespace {

using testing::HasSubstr;

class SettingsFile : public testing::Test {
protected:
    LoadedSettings load(std::string_view text) {
        EXPECT_FALSE(write_file(file, text));
        return load_settings(file);
    }
    std::string read(const std::string& suffix = "") const {
        return *read_file(file.string() + suffix, 1 << 20);
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "settings.toml";
};

KeyboardLayout azerty() {
    KeyboardLayout layout;
    for (const auto& [position, letter] :
         {std::pair{key("W"), U'Z'}, {key("Z"), U'W'}, {key("A"), U'Q'}, {key("Q"), U'A'}}) {
        layout.set(position, {letter, letter, letter});
    }
    return layout;
}

Settings unusual() {
    Settings settings;
    settings.players[0] = {"Zo\u00eb \"\\ \u6771",
                           {2, 7},
                           {key("Z"), key("S"), key("Q"), key("D"), key("Left Shift"), key("/")}};
    settings.players[1].keys = {key("Up"), key("Down"), key("Left"), key("Right"), key("Num /"), key("E")};
    settings.commands[0] = key("Enter");
    settings.volume = 30;
    settings.dead_zone = 25;
    settings.screen_shake = false;
    settings.full_screen = true;
    settings.window_width = 1000;
    settings.window_height = 700;
    settings.bot_skill = Skill::Hard;
    settings.fill_to = 10;
    settings.recent_servers = {"[::1]:28420", "example.org:1"};
    return settings;
}

TEST_F(SettingsFile, AllThatIsSavedComesBack) {
    SettingsStore settings_store{file};
    EXPECT_FALSE(settings_store.keep(settings_store.loaded().settings));
    EXPECT_FALSE(std::filesystem::exists(file)) << "nothing has changed yet";
    Settings settings = unusual();
    settings.setup = {.cup = {.target = 50}, .left_out = {"race: Orchard"}};
    settings.setup.rules.bouts = 5;
    settings.setup.rules.power_ups = false;
    EXPECT_FALSE(settings_store.keep(settings));
    const LoadedSettings loaded = load_settings(file);
    EXPECT_EQ(loaded.settings, settings);
    EXPECT_EQ(loaded.message, std::nullopt);
}

TEST_F(SettingsFile, ASwitchMayBeInCapitalsAndCurlyQuotesAreNamed) {
    const LoadedSettings loaded = load("Screen_Shake = False");
    EXPECT_FALSE(loaded.settings.screen_shake);
    EXPECT_EQ(loaded.message, std::nullopt);
    EXPECT_THAT(load("[player1]\nname = \u201cZoe\u201d").message.value_or(""),
                testing::HasSubstr("curly quotes"));
}

TEST_F(SettingsFile, FormatOneStillOpens) {
    const LoadedSettings loaded = load(*read_file(FIXTURES "/settings-format-1.toml", 1 << 20));
    EXPECT_EQ(loaded.settings, unusual());
    EXPECT_EQ(loaded.message, std::nullopt);
}

TEST_F(SettingsFile, FormatTwoStillOpensAndItsKeysArePositionsInAnyLayout) {
    Settings expected = unusual();
    expected.pad_buttons = {{{PadButton::B, PadButton::LeftTrigger},
                             {PadButton::RightStick},
                             {PadButton::X},
                             {PadButton::Back},
                             {PadButton::B}}};
    ASSERT_FALSE(write_file(file, *read_file(FIXTURES "/settings-format-2.toml", 1 << 20)));
    const LoadedSettings loaded = load_settings(file, azerty());
    EXPECT_EQ(loaded.settings, expected);
    EXPECT_EQ(loaded.message, std::nullopt);
}

TEST_F(SettingsFile, KeysOfFormatOneThatWereChosenKeepTheirLettersAndTheOthersGoByPosition) {
    ASSERT_FALSE(write_file(file, "[player2]\nup = 'W'\nleft = 'A'\n"));
    EXPECT_EQ(load_settings(file, azerty()).settings, Settings{});

    ASSERT_FALSE(write_file(file, "[player2]\nup = 'Z'\nleft = 'Q'\n"));
    EXPECT_EQ(load_settings(file, azerty()).settings, Settings{}) << "that is where ZQSD lies";

    ASSERT_FALSE(write_file(file, "[keys]\nchat = 'Z'\n"));
    const Settings clashing = load_settings(file, azerty()).settings;
    EXPECT_EQ(azerty().label(clashing.key_for(Command::Chat)), "Z");
    EXPECT_NE(clashing.players[1].key_for(Action::Up), clashing.key_for(Command::Chat));
}

TEST_F(SettingsFile, EachWindowSavesOnlyWhatItChanged) {
    SettingsStore first{file};
    SettingsStore second{file};
    Settings named;
    named.players[0].name = "Ada";
    named.note_recent("a:1");
    Settings resized;
    resized.window_width = 900;
    resized.players[0].skin.colour = 0;
    resized.note_recent("b:1");
    ASSERT_FALSE(first.keep(named));
    ASSERT_FALSE(second.keep(resized));
    const Settings both = load_settings(file).settings;
    EXPECT_EQ(std::tie(both.players[0].name, both.players[0].skin.colour, both.window_width),
              std::tuple("Ada", 0, 900));
    EXPECT_THAT(both.recent_servers, testing::ElementsAre("b:1", "a:1"));
}

TEST_F(SettingsFile, ThatIsALinkStaysOneEvenIfItIsDamaged) {
    if (is_windows) {
        GTEST_SKIP() << "only an administrator can make a link there";
    }
    const std::filesystem::path target = folder.path() / "dotfiles" / "marble.toml";
    ASSERT_FALSE(write_file(target, "volume = loud"));
    std::filesystem::create_symlink(target, file);
    EXPECT_FALSE(SettingsStore{file}.keep(unusual()));
    EXPECT_TRUE(std::filesystem::is_symlink(file));
    EXPECT_EQ(load_settings(target).settings, unusual());
    EXPECT_EQ(read(".damaged"), "volume = loud");
}

TEST_F(SettingsFile, ReadsAsPeopleSaveIt) {
    const LoadedSettings loaded =
        load("\xef\xbb\xbfVolume = 40 \r\n\r\n[Player1]\rname = ' Ada '\rDash = \"left ctrl\"");
    EXPECT_EQ(loaded.message, std::nullopt);
    EXPECT_EQ(loaded.settings.volume, 40);
    EXPECT_EQ(loaded.settings.players[0].name, "Ada");
    EXPECT_EQ(loaded.settings.players[0].key_for(Action::Dash), key("Left Ctrl"));
}

TEST_F(SettingsFile, ADamagedOneIsSetAsideWithAMessageAndNoEarlierOneIsLost) {
    EXPECT_THAT(load("volume = [").message.value(),
                testing::AllOf(HasSubstr("line 1"), HasSubstr("settings.toml.damaged")));
    EXPECT_THAT(load(std::string(20'000, '#')).message.value(), HasSubstr("16 KiB"));
    EXPECT_EQ(read(".damaged"), "volume = [");
    EXPECT_EQ(read(".damaged-2").size(), 20'000);
    EXPECT_EQ(load_settings(file).message, std::nullopt);
}

TEST_F(SettingsFile, AWrongValueOrKeyIsNamedAndTheRestIsKept) {
    for (const auto& [line, cause] :
         {std::pair{"volume = 900", "line 2: volume must be a whole number from 0 to 100"},
          {"volume = loud\nbot_skill = hard", "line 2, \"volume = loud\""},
          {"volum = 9", "the nearest is \"volume\""},
          {"keys = 3", "keys must be a table"},
          {"recent_servers = [1]", "recent_servers must be"},
          {"player1.up = 'Nope'", "up must be a name"}}) {
        EXPECT_THAT(load(std::string{"bots = 12\n"} + line).message.value(), HasSubstr(cause));
        EXPECT_EQ(load_settings(file).settings.fill_to, 12);
        EXPECT_EQ(load_settings(file).settings.volume, Settings{}.volume);
    }
}

TEST_F(SettingsFile, OneFromANewerVersionIsUsedButNeverOverwritten) {
    const std::string newer = "format = 3\nvolume = 10\nhaptics = true\n";
    EXPECT_THAT(load(newer).message.value(), HasSubstr("newer version"));
    SettingsStore settings_store{file};
    EXPECT_EQ(settings_store.loaded().settings.volume, 10);
    EXPECT_FALSE(settings_store.keep(unusual()));
    EXPECT_EQ(read(), newer);
}

TEST(Settings, RecentServersAreTheLatestFiveEachOnce) {
    Settings settings;
    for (const char* server : {"a", "b", "c", "d", "e", "f", "c"}) {
        settings.note_recent(server);
    }
    EXPECT_THAT(settings.recent_servers, testing::ElementsAre("c", "f", "e", "d", "b"));
}

} // namespace
} // namespace marble::test
