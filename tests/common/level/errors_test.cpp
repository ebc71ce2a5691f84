// Levels that are refused, and what the author is told.
#include "common/base/random.h"
#include "common/level/parse.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string refusal(const std::string& text) {
    const auto parsed = parse_level(text, "a.txt");
    return parsed ? "accepted" : parsed.error().message;
}

std::string repeated(const std::string& text, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) {
        whole += text;
    }
    return whole;
}

TEST(LevelErrors, AnUnknownCharacterIsNamedWithItsPlaceAndTheValidOnes) {
    EXPECT_THAT(refusal("\n#S_E#\n#__?#\n"),
                AllOf(StartsWith("a.txt:3:4: '?'"), HasSubstr("_ (floor)"), HasSubstr("E (exit)")));
    EXPECT_THAT(refusal("#S_E#\n#_\t_#\n"), StartsWith("a.txt:2:3: a tab"));
    EXPECT_THAT(refusal("#S_E#\n#█__#\n"), StartsWith("a.txt:2:2: '█' (U+2588)"));
    EXPECT_THAT(refusal("SxE"), StartsWith("a.txt:1:2: 'x'"));
}

TEST(LevelErrors, AWrongValueIsRefusedWithItsCauseAndPlace) {
    const std::string line = "[[line]]\npoints = ";
    const std::vector<std::array<std::string, 3>> cases{
        {"seconds = 0", "3:11", "from 1 to"},
        {"seconds = 1.5", "3:11", "whole number"},
        {"seconds = nan", "3:11", "whole number"},
        {"seconds = 9223372036854775807", "3:11", "whole number"},
        {"seconds = \"30\"", "3:11", "without quotes"},
        {"name = 3", "3:8", "text in quotes"},
        {"name = Unquoted", "3:8", "Text goes in quotes"},
        {"name = \u201cMine\u201d", "3:8", "curly quotes"},
        {"seconds = 1,5", "3:12", "a number takes a point"},
        {"modes = \"race\"", "3:9", "a list"},
        {"modes = []", "3:9", "one or more"},
        {"modes = [\"golf\"]", "3:10", "the modes are: race"},
        {"format = 0", "3:10", "format must be"},
        {"[line]\npoints = [[0, 0], [9, 0]]", "3:1", "double brackets"},
        {"[[line]]\nbounce = 1", "3:1", "two or more points"},
        {line + "[[0, 0]]", "4:10", "two or more points"},
        {line + "[[0, 0], [0, 0]]", "4:19", "zero length"},
        {line + "[[0, 0], [97, 0]]", "4:19", "outside the map"},
        {line + "[[0, -1], [9, 0]]", "4:11", "outside the map"},
        {line + "[[0, 0], [9.5, 0]]", "4:19", "whole numbers"},
        {line + "[[0, 0], [9, 0, 1]]", "4:19", "two whole numbers"},
        {line + "[[0, 0], [9, 0]]\nbounce = 1.1", "5:10", "from 0 to 1"},
        {line + "[[0, 0], [9, 0]]\nbounce = nan", "5:10", "from 0 to 1"},
    };
    for (const auto& [settings, place, cause] : cases) {
        EXPECT_THAT(refusal("S_E\n---\n" + settings),
                    AllOf(StartsWith("a.txt:" + place + ":"), HasSubstr(cause)))
            << settings;
    }
}

TEST(LevelErrors, ALevelNeedsAMapAndAStartAndARaceNeedsAnExit) {
    EXPECT_THAT(refusal(""), HasSubstr("no map"));
    EXPECT_THAT(refusal("@9@Only a name@\n"), HasSubstr("no map"));
    EXPECT_THAT(refusal("__E"), HasSubstr("no start"));
    EXPECT_THAT(refusal("S__\n---\nmodes = [\"race\"]"),
                AllOf(StartsWith("a.txt:3:9:"), HasSubstr("no exit")));
    EXPECT_THAT(refusal("###\n#SE\n###\n---\n[[line]]\npoints = [[32, 48], [96, 48]]"),
                AllOf(StartsWith("a.txt:2:2:"), HasSubstr("no room")));
}

TEST(LevelErrors, ABrokenClassicLineIsRefused) {
    EXPECT_THAT(refusal("S_E\n@ten@Name@"), AllOf(StartsWith("a.txt:2:"), HasSubstr("@seconds@Name@")));
    EXPECT_THAT(refusal("S_E\n@10@Name@\n___"), AllOf(StartsWith("a.txt:3:"), HasSubstr("last")));
}

TEST(LevelErrors, ANewerFormatIsNamedRatherThanItsUnknownTiles) {
    EXPECT_THAT(refusal("S_%E\n---\nformat = 3\n"),
                AllOf(HasSubstr("format 3"), HasSubstr("update the game")));
}

TEST(LevelErrors, EachLimitIsExactAndIsNamed) {
    const std::string widest = "SE" + std::string(510, '_') + '\n';
    EXPECT_EQ(refusal(repeated(widest, 512)), "accepted");
    EXPECT_THAT(refusal(repeated(widest, 513)), HasSubstr("512 x 512"));
    EXPECT_THAT(refusal('_' + widest), HasSubstr("512 x 512"));

    const std::string gems = widest + repeated(std::string(512, 'o') + '\n', 2);
    EXPECT_EQ(refusal(gems), "accepted");
    EXPECT_THAT(refusal(gems + 'o'), HasSubstr("limit is 1024"));

    const std::string lines = "S_E\n---\n[[line]]\npoints = [[90, 0]" + repeated(", [91, 1], [90, 0]", 2048);
    EXPECT_EQ(refusal(lines + "]"), "accepted");
    EXPECT_THAT(refusal(lines + ", [9, 9]]"), HasSubstr("limit is 4096"));

    const std::string largest = "S_E\n---\n#" + std::string(max_level_bytes - 9, 'x');
    EXPECT_EQ(refusal(largest), "accepted");
    EXPECT_THAT(refusal(largest + 'x'), HasSubstr("1 MiB"));
}

TEST(LevelErrors, DeeplyNestedSettingsAreRefused) {
    EXPECT_THAT(refusal("S_E\n---\n" + repeated("a.", 400'000) + "a = 1"), HasSubstr("limit"));
    EXPECT_THAT(refusal("S_E\n---\na = " + repeated("[", 400'000)), HasSubstr("not valid TOML"));
    EXPECT_EQ(refusal("S_E\n---\n" + repeated("a.", 12'000) + "a = 1"), "accepted");
}

TEST(LevelErrors, WhatIsNotTextIsCalledSo) {
    using namespace std::string_literals;
    EXPECT_THAT(refusal("PK\3\4\0\0\0\0"s), HasSubstr("not a text file"));
    EXPECT_THAT(refusal("\xff\xfeS\0_"s), HasSubstr("UTF-16"));
    EXPECT_THAT(refusal("\xff\xfe\0\0S\0\0\0"s), HasSubstr("UTF-32"));
}

TEST(LevelErrors, TheFilesTextStaysTextInMessagesAndNames) {
    EXPECT_THAT(refusal("S_E\n_\x1b_"), AllOf(HasSubstr("\\u001b"), Not(HasSubstr("\x1b"))));
    const auto parsed = parse_level("S_E\n---\nname = \"a\\u001b[2J\\nb\"\n\"{}\\r\" = 1", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(parsed->level->name, "a[2J b");
    EXPECT_THAT(parsed->warnings.at(0), HasSubstr("\"{}\\u000d\""));
}

TEST(LevelErrors, ADamagedFileIsEitherReadOrRefusedByName) {
    const std::string whole = "Title\n#S_o#\n#=~E#\n@9@N@\n---\nname = \"x\"\nmodes = [\"race\"]\n[[line]]\n"
                              "points = [[0, 0], [9, 1]]\nbounce = 0.5\n";
    Random random{1};
    int refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string text = whole.substr(0, whole.size() - random.next() % 20);
        text[random.next() % text.size()] = static_cast<char>(random.between(0, 255));
        const std::string outcome = refusal(text);
        ASSERT_TRUE(outcome == "accepted" || outcome.starts_with("a.txt:")) << outcome;
        if (outcome != "accepted") {
            ++refused;
        }
    }
    EXPECT_GT(refused, 1000);
}

} // namespace
} // namespace marble::test
