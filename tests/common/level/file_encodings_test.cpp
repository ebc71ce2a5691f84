// A level reads the same however an editor or its author saved it.
#include "common/level/parse.h"
#include "common/level/write.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* clean =
    "#Sov#\n#_=E#\n---\nname = \"Café\"\nseconds = 30\n[[line]]\npoints = [[0, 0], [9, 1]]\n";
constexpr const char* classic = "#Sov#\n#_=E#\n@30@Café@\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string latin_1(const std::string& text) {
    return replaced(text, "é", "\xe9");
}

std::string utf_16(const std::string& text, bool big_endian) {
    std::string bytes;
    for (const char byte : latin_1(text)) {
        bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
    }
    return bytes;
}

struct Form {
    const char* name;
    std::string (*save)(const std::string&);
};

using Text = const std::string&;

constexpr std::array forms{
    Form{"Crlf", [](Text text) { return replaced(text, "\n", "\r\n"); }},
    Form{"Cr", [](Text text) { return replaced(text, "\n", "\r"); }},
    Form{"CrlfConvertedTwice", [](Text text) { return replaced(text, "\n", "\r\r\n"); }},
    Form{"NoFinalNewline", [](Text text) { return text.substr(0, text.size() - 1); }},
    Form{"BlankLinesAboveAndBelow", [](Text text) { return "\n \t\n" + text + "\n  \n\n"; }},
    Form{"BlankLinesBelowTheGrid", [](Text text) { return replaced(text, "E#\n", "E#\n\n\n"); }},
    Form{"SpacesAndTabsAtLineEnds",
         [](Text text) { return replaced(replaced(text, "\n", " \t\n"), "v#", "v#    "); }},
    Form{"Utf8WithAMark", [](Text text) { return "\xef\xbb\xbf" + text; }},
    Form{"Utf16LittleEndian",
         [](Text text) { return "\xff\xfe" + utf_16(replaced(text, "\n", "\r\n"), false); }},
    Form{"Utf16BigEndian", [](Text text) { return "\xfe\xff" + utf_16(text, true); }},
    Form{"Utf16WithoutAMark", [](Text text) { return utf_16(text, false); }},
    Form{"Latin1", latin_1},
    Form{"DecomposedAccent", [](Text text) { return replaced(text, "é", "e\u0301"); }},
    Form{"OtherLetterCase", [](Text text) { return replaced(replaced(text, "Sov", "sOV"), "=E", "=e"); }},
    Form{"DosEndOfFile", [](Text text) { return text + '\x1a'; }},
};

class SavedForms : public testing::TestWithParam<Form> {};

TEST_P(SavedForms, ReadLikeTheCleanFile) {
    for (const char* original : {clean, classic}) {
        const std::string saved = GetParam().save(original);
        ASSERT_NE(saved, original);
        const auto parsed = parse_level(saved, "a.txt");
        ASSERT_TRUE(parsed) << parsed.error().message;
        EXPECT_EQ(parsed->level->name, "Café");
        EXPECT_EQ(write_level(*parsed->level), write_level(*level_from(original)));
        EXPECT_THAT(parsed->warnings, IsEmpty());
    }
}

INSTANTIATE_TEST_SUITE_P(Level, SavedForms, testing::ValuesIn(forms),
                         [](const auto& test) { return test.param.name; });

TEST(SavedLevel, KeysMayBeInCapitals) {
    const auto parsed = parse_level(
        replaced(replaced(replaced(clean, "name", "Name"), "seconds", "SECONDS"), "line", "LINE"), "a.txt");
    ASSERT_TRUE(parsed) << parsed.error().message;
    EXPECT_EQ(write_level(*parsed->level), write_level(*level_from(clean)));
    EXPECT_THAT(parsed->warnings, IsEmpty());
}

TEST(SavedLevel, NamesKeepTheirWindowsPunctuationAndTheirEmoji) {
    EXPECT_EQ(level_from("S_E\n@9@Bob\x92s \x80 run@")->name, "Bob’s € run");
    const std::string rocket{"\x3d\xd8\x80\xde"};
    EXPECT_EQ(level_from("\xff\xfe" + utf_16("S_E\n@9@", false) + rocket + utf_16("@", false))->name, "🚀");
}

TEST(SavedLevel, BytesThatWindows1252LeavesUndefinedAreNoError) {
    EXPECT_EQ(parse_level("S_E\n@9@A\x81\x8d\x8f\x90\x9d\xe9@", "a.txt")->level->name, "A?????\u00e9");
}

TEST(SavedLevel, ProseAboveTheGridIsSkippedWithAWarning) {
    for (const std::string title : {"My first level", "Level", "Loose", "# Cave", "=== Cave ===", "Уровень 1",
                                    "// v2, by me", "maze_2.txt", "-----"}) {
        const auto parsed = parse_level("\n" + title + "\n\n" + clean, "a.txt");
        ASSERT_TRUE(parsed) << parsed.error().message;
        EXPECT_EQ(level_hash(*parsed->level), level_hash(*level_from(clean))) << title;
        EXPECT_THAT(parsed->warnings, ElementsAre(AllOf(HasSubstr("a.txt:2:"), HasSubstr("skipped"))))
            << title;
    }
}

TEST(SavedLevel, ATitlesUnderlineIsNotARowOfIce) {
    EXPECT_EQ(level_hash(*level_from(std::string{"My level\n========\n"} + clean)),
              level_hash(*level_from(clean)));
    EXPECT_EQ(level_from("Ice\n===\nS_E")->map.height(), 2) << "as wide as the map, so it is part of it";
}

TEST(SavedLevel, AMapOfOneRowIsNotTakenForProse) {
    EXPECT_EQ(write_grid(parse_level("SH+B\n---\n# ##\n", "a")->level->map), "SH+B\n");
}

TEST(SavedLevel, AMistypedFirstRowIsNotTakenForProse) {
    for (const std::string row : {"##x###", "vvxvvv", "#S_?_#", "#\t####", "..3...", " o0o E"}) {
        const auto parsed = parse_level(row + "\n#S__E#\n", "a.txt");
        ASSERT_FALSE(parsed) << row;
        EXPECT_THAT(parsed.error().message, AllOf(HasSubstr("a.txt:1:"), HasSubstr("not a tile")));
    }
}

TEST(SavedLevel, ShortRowsArePaddedWithDropsAndAWarning) {
    const auto parsed = parse_level("S___\n_\n\n _E\n", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(write_grid(parsed->level->map), "S___\n_...\n....\n._E.\n");
    EXPECT_THAT(parsed->warnings, ElementsAre(AllOf(HasSubstr("a.txt:2:"), HasSubstr("padded"))));
}

TEST(SavedLevel, AnUnknownKeyGetsAWarningWithTheNearestKnownOne) {
    const auto parsed = parse_level(
        "S_E\n---\nsecnods = 5\n[[line]]\npoints = [[0, 0], [9, 0]]\nbounse = 1\nname = 'x'\n", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(parsed->level->time_limit, default_time_limit);
    EXPECT_THAT(
        parsed->warnings,
        ElementsAre(AllOf(HasSubstr("a.txt:3:1:"), HasSubstr("\"secnods\""), HasSubstr("\"seconds\"")),
                    AllOf(HasSubstr("a.txt:6:1:"), HasSubstr("\"bounce\"")),
                    AllOf(HasSubstr("a.txt:7:1:"), HasSubstr("above the first [[line]]"))));
}

} // namespace
} // namespace marble::test
