#include "common/text/escape.h"
#include "common/text/names.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(Names, LoseAllThatCannotBeSeen) {
    const std::string right_to_left_override{'\xe2', '\x80', '\xae'};
    EXPECT_EQ(
        sanitize_text(std::string{"  A\x1b[31m\nd\u200ba\xff\u3164"} + right_to_left_override + " \t ", 20),
        "A[31m da");
    EXPECT_EQ(sanitize_text("\u2800\u200d", 20), "");
}

TEST(Names, KeepAnyScriptAndAreCutBetweenCharacters) {
    EXPECT_EQ(sanitize_text("Ёжик 玉 🎱", 20), "Ёжик 玉 🎱");
    EXPECT_EQ(sanitize_text("e\u0301e\u0301e\u0301", 2), "éé");
    EXPECT_EQ(sanitize_text("ab cd", 3), "ab");
}

TEST(Names, ThatDifferOnlyByCaseSpacesOrInvisibleCharactersShareAKey) {
    for (const char* twin : {"ADA", "a d a", "Ad\u200ba", "Ａｄａ"}) {
        EXPECT_EQ(name_key(twin), name_key("Ada")) << twin;
    }
    EXPECT_NE(name_key("Adá"), name_key("Ada"));
}

TEST(Printable, SpellsOutWhatATerminalWouldObey) {
    EXPECT_EQ(printable("é\x1b[2J\r\n\xff\u009b"), "é\\u001b[2J\\u000d\\u000a\\xff\\u009b");
}

TEST(FileStems, AreNeverTheNameOfADeviceOnWindows) {
    EXPECT_EQ(file_stem("Con"), "Con-level");
    EXPECT_EQ(file_stem(" lpt1."), "lpt1-level");
    EXPECT_EQ(file_stem("Comb"), "Comb");
}

} // namespace
} // namespace marble::test
