// The server's config file.
#include "common/os/files.h"
#include "server/admin/load_config.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <regex>

namespace marble::test {

using namespace server;

namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Config : public testing::Test {
public:
    Result<LoadedConfig> load(const std::string& text, const RawSettings& overrides = {}) const {
        EXPECT_FALSE(write_file(file, text, Durability::Cached));
        return load_config({file, overrides});
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "server.toml";
};

std::map<std::string, std::vector<std::string>> words_in(const std::string& text) {
    std::map<std::string, std::vector<std::string>> words;
    const auto raw_settings = parse_config(text, "server.toml");
    EXPECT_TRUE(raw_settings) << raw_settings.error().message;
    for (const auto& [key, raw] : raw_settings ? *raw_settings : RawSettings{}) {
        words[key] = raw.words;
    }
    return words;
}

TEST_F(Config, OfFormatOneIsReadWhole) {
    const auto loaded = load_config({FIXTURES "/server-config-format-1.toml", {}});
    ASSERT_TRUE(loaded) << loaded.error().message;
    const ServerSettings& settings = loaded->settings;
    const ServerConfig& game = settings.game;
    EXPECT_EQ(std::tie(game.name, game.password), std::tuple("Caf\u00e9 Marble", " open sesame"));
    EXPECT_THAT(game.motd, ElementsAre("Welcome.", "Be kind."));
    EXPECT_EQ(std::tuple(game.admins.size(), game.banned.size()), std::tuple(1, 2));
    EXPECT_EQ(std::tie(game.fill_to, game.arenas, game.private_arenas, game.players_per_arena,
                       game.players_per_address),
              std::tuple(2, 3, 4, 5, 6));
    EXPECT_THAT(game.skills, ElementsAre(Skill::Hard, Skill::Easy));
    EXPECT_EQ(std::tie(game.idle_limit, game.drain_time, game.replay_megabytes), std::tuple(7s, 8s, 9));
    EXPECT_TRUE(game.limits_loopback && game.logs_chat && settings.logs_json);
    EXPECT_EQ(settings.least_logged, Severity::Warning);
    EXPECT_EQ(std::tuple(settings.bind, settings.port, to_string(settings.http.value_or(HostPort{}))),
              std::tuple("::1", 4000, "127.0.0.1:4001"));
    EXPECT_EQ(settings.data_dir, FIXTURES "/data");
    EXPECT_EQ(settings.key_file, "/etc/key");
    ASSERT_EQ(game.rotation.size(), 2);
    EXPECT_EQ(game.rotation[0]->setup.level->name, "Ledges");
    EXPECT_EQ(game.rotation[1]->setup.tuning, (Tuning{11_px, 7_px, 0.12_px, 0.05_px, 0.98_ratio, 0.9_ratio,
                                                      0.999_ratio, 18_px, 0.6_ratio, 1_ratio, 0.3_px}));
}

TEST_F(Config, RuleOptionsReachTheModesThatTheyAffectAndAWrongOneIsNamed) {
    const auto loaded = load("levels = [\"Stadium\", \"The Ring\"]\n[rules]\nkick = false\nbouts = 5\n");
    ASSERT_TRUE(loaded) << loaded.error().message;
    const Rotation& rotation = loaded->settings.game.rotation;
    const Rules& rules = loaded->settings.game.rules;
    EXPECT_EQ(to_string(rotation.front()->setup_for(rules, 2).rules),
              "sudden_death=1 goal_credit=1 stop_clock=1 drop_ball=1");
    EXPECT_EQ(to_string(rotation.back()->setup_for(rules, 2).rules), "bouts=5 sudden_death=1 hovering=1");
    EXPECT_THAT(load("rules.bouts = 16").error().message,
                testing::AllOf(HasSubstr("bouts"), HasSubstr("15")));
    EXPECT_THAT(load("teams = true").error().message, HasSubstr("the nearest is \"rules.teams\""));
}

TEST_F(Config, TheExampleHasEverySettingWithItsDefaultAndIsTheOneThatIsShipped) {
    const auto words = words_in(std::regex_replace(example_config(), std::regex{"\n#([a-z])"}, "\n$1"));
    for (const Setting& setting : all_settings()) {
        EXPECT_EQ(words.at(setting.key), setting.fallback) << setting.key;
    }
    EXPECT_EQ(*read_file(FIXTURES "/../../deploy/config/server.toml", max_config_bytes), example_config())
        << "write it anew with marble-server --print-config";
}

TEST_F(Config, ReadsTheSameHoweverItWasSaved) {
    const auto clean =
        words_in("name = \"Caf\u00e9\"\nmax_players = 8\nlevels = [\"ledges\"]\ntuning.thrust = 0.2\n");
    const std::u16string wide =
        u"\ufeffname = \"Caf\u00e9\"\r\nmax_players = 8\r\nlevels = [\"ledges\"]\r\ntuning.thrust = 0.2";
    for (const std::string& text : std::vector<std::string>{
             "\ufeffname = \"Caf\u00e9\"\r\nmax_players = 8\r\nlevels = [\"ledges\"]\r\n[tuning]\r\nthrust = "
             "0.20\r\n\r\n",
             "Name='Caf\xe9'\r  MAX-PLAYERS = \"8\" \t\rlevel = 'ledges'\r[Tuning]\rThrust = 0.2 # more",
             {reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}}) {
        EXPECT_EQ(words_in(text), clean);
    }
}

TEST_F(Config, AMistakeIsNamedWithItsFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"pasword = 'x'", R"(there is no setting "pasword"; the nearest is "password")"},
        {"tuning.thurst = 1", R"(the nearest is "tuning.thrust")"},
        {"thrust = 1", R"(the nearest is "tuning.thrust")"},
        {"server.port = 1", "port belongs at the top of the file, not under [server]"},
        {"bots = 65", R"(bots: "65" is not a whole number from 0 to 64)"},
        {"bots = 1.5", "not a whole number"},
        {"bots = [1]", "bots must be a number"},
        {"tuning.thrust = nan", "not a number from 0 to 1"},
        {"password = 0x10", "password must be text in quotes"},
        {R"(levels = ["levels\mine.txt"])", "Use single ones"},
        {"name = My server", "Text goes in quotes"},
        {"name = \u201cMine\u201d", "curly quotes"},
        {"name = '" + std::string(33, 'x') + "'", "limit of 32 characters"},
        {"modes = ['race', 'sumu']", "the nearest is sumo"},
        {"admins = ['Ada']", "\"Ada\" is not an identity"},
        {"bans = ['10.0.0.0/40']", "is not an identity, an address"},
        {"levels = ['nowhere']", "levels: nowhere: there is no such file or bundled level"},
        {"levels = []", "at least one level"},
        {"modes = 'sumo'\nlevels = 'ledges'", "in the mode sumo; its tiles and settings allow race"},
        {"log_chat = 'maybe'", "neither true nor false"},
        {"arenas = 3", "redefine"},
        {"format = 2", "newer version"},
    };
    for (const auto& [line, cause] : cases) {
        const auto loaded = load("arenas = 2\n" + line, {{"bots", {{"1"}}}});
        ASSERT_FALSE(loaded) << line;
        EXPECT_THAT(loaded.error().message, AllOf(StartsWith(file.string() + ":2: "), HasSubstr(cause)));
    }
}

TEST_F(Config, NeverRepeatsAPassword) {
    for (const std::string& value :
         {std::string{"trhunter"}, std::string{R"("hunter\q")"}, "'hunter" + std::string(64, '2') + "'"}) {
        EXPECT_THAT(load("password = " + value).error().message,
                    AllOf(HasSubstr(":1: "), Not(HasSubstr("hunter")), Not(HasSubstr("trh"))));
    }
}

TEST_F(Config, ThatIsTooLargeOrTooDeepIsRefused) {
    EXPECT_THAT(load(std::string(max_config_bytes + 1, '#')).error().message, HasSubstr("64 KiB"));
    for (const int depth : {12'000, 30'000}) {
        std::string key = "a";
        for (int level = 0; level < depth; ++level) {
            key += ".a";
        }
        EXPECT_FALSE(load(key + " = 1"));
    }
}

TEST_F(Config, TakesALongListOfBansAndATildeForTheHomeFolder) {
    std::string bans;
    for (int ban = 0; ban < 3000; ++ban) {
        bans += "'10." + std::to_string(ban / 256) + '.' + std::to_string(ban % 256) + ".0/24',\n";
    }
    setenv("HOME", "/home/ada", 1);
    const auto loaded = load("levels = 'ledges'\ndata_dir = '~/marble'\nbans = [" + bans + "]");
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(loaded->settings.game.banned.size(), 3000);
    EXPECT_EQ(loaded->settings.data_dir, "/home/ada/marble");
}

TEST_F(Config, FindsLevelsBesideItselfAndInFolders) {
    ASSERT_FALSE(write_file(folder.path() / "mine" / "b.TXT", "S_E\n@9@Second@"));
    ASSERT_FALSE(write_file(folder.path() / "mine" / "a.txt", "S_E\n@9@First@"));
    ASSERT_FALSE(write_file(folder.path() / "mine" / ".#a.txt", "an editor's lock"));
    const auto loaded = load("levels = ['mine', 'mine/a.txt']");
    ASSERT_TRUE(loaded) << loaded.error().message;
    std::vector<std::string> names;
    std::ranges::transform(loaded->levels, std::back_inserter(names), &Level::name);
    EXPECT_THAT(names, ElementsAre("First", "Second", "First"));
}

TEST_F(Config, SkipsWhatIsPlainlyNoLevelWithAWarningButNotALevelWithAMistake) {
    const std::filesystem::path levels = folder.path() / "mine";
    ASSERT_FALSE(write_file(levels / "a.txt", "S_E"));
    ASSERT_FALSE(write_file(
        levels / "README.txt",
        "My levels\n=========\n\nHave fun with them. The first is:\n\n    S_E\n\n---\nBe kind.\n"));
    ASSERT_FALSE(write_file(levels / "empty.txt", ""));
    ASSERT_EQ(mkfifo((levels / "p.txt").c_str(), 0600), 0);
    const auto loaded = load("levels = 'mine'");
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_THAT(loaded->warnings, ElementsAre(HasSubstr("README.txt: it holds no map"),
                                              HasSubstr("empty.txt"), HasSubstr("p.txt: it is a pipe")));
    EXPECT_THAT(load("levels = 'mine/p.txt'").error().message, HasSubstr("p.txt: it is a pipe"));
    for (const char* mistake :
         {"#####\n#S?E#\n#####\n", "#####\n#__E#\n#####\n", "S_E\n---\nname = x\nnonsense\nmore words\n"}) {
        ASSERT_FALSE(write_file(levels / "b.txt", mistake));
        EXPECT_FALSE(load("levels = 'mine'")) << mistake;
    }
}

TEST_F(Config, NumbersTheSecondOfTwoLevelsOfOneNameAndSaysSo) {
    ASSERT_FALSE(write_file(folder.path() / "a.txt", "S_E\n@9@Twin@"));
    ASSERT_FALSE(write_file(folder.path() / "b.txt", "S__E\n@9@twin@"));
    const auto loaded = load("levels = ['a.txt', 'b.txt']");
    EXPECT_EQ(loaded->levels.at(1)->name, "twin (2)");
    EXPECT_THAT(loaded->warnings, ElementsAre(HasSubstr("goes by \"twin (2)\"")));
}

TEST_F(Config, WarnsOfABanOnMuchOfTheInternetAndStillTakesIt) {
    const auto loaded = load("levels = 'ledges'\nbans = ['10.0.0.0/8', '127.0.0.1/2']");
    EXPECT_EQ(loaded->settings.game.banned.size(), 2);
    EXPECT_THAT(loaded->warnings, ElementsAre(HasSubstr(":2: bans: \"127.0.0.1/2\" bans all of 64.0.0.0/2")));
}

TEST_F(Config, AReloadReusesUnchangedLevelsAndListsTheChangesWithoutSecrets) {
    ASSERT_FALSE(write_file(folder.path() / "a.txt", "S_E\n@9@Mine@"));
    const auto before = load("levels = ['ledges', 'a.txt']\npassword = 'hunter2'\nbans = ['192.0.2.1']");
    ASSERT_FALSE(write_file(folder.path() / "a.txt", "S__E\n@9@Mine@"));
    ASSERT_FALSE(write_file(file, "levels = ['ledges', 'a.txt']\npassword = 'hunter3'\nbots = 2"));
    const auto after = load_config({file, {}}, &*before);
    EXPECT_EQ(after->settings.game.rotation.front(), before->settings.game.rotation.front());
    EXPECT_NE(after->settings.game.rotation.back(), before->settings.game.rotation.back());
    EXPECT_THAT(describe_changes(*before, *after),
                ElementsAre("password: changed", R"(bots: "2", was "6")", "bans: 0 added, 1 removed",
                            "level \"Mine\": changed"));

    const auto retuned = load_config({file, {{"tuning.thrust", {{"0.2"}}}}}, &*after);
    EXPECT_EQ(retuned->settings.game.rotation.front()->setup.tuning.thrust, 0.2_px);
}

TEST_F(Config, ThatHasBecomeEmptyIsNotReloadedThoughAnEmptyOneStarts) {
    const RawSettings quick{{"levels", {{"ledges"}}}};
    const auto with_password = load("password = 'x'", quick);
    const auto empty = load(" \r\n # The Marble Arena ser", quick);
    ASSERT_TRUE(empty);
    EXPECT_THAT(load_config({file, quick}, &*with_password).error().message,
                HasSubstr("server.toml is empty"));
    EXPECT_TRUE(load_config({file, quick}, &*empty));
}

} // namespace
} // namespace marble::test
