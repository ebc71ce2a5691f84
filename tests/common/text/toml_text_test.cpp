// What is done to TOML before and after it is parsed.
#include "common/text/encoding.h"
#include "common/text/toml_text.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

std::string tidied(std::string_view text) {
    const std::string tidy = tidy_toml(split_lines(text));
    return tidy.substr(0, tidy.rfind('\n'));
}

TEST(TomlText, KeysAndSwitchesAreLoweredAndCommentsGo) {
    EXPECT_EQ(tidied("# It's Mine\n[[LINE]]\n  On = True # \"Why\nOff = FALSE"),
              "\n[[line]]\n  on = true \noff = false");
}

TEST(TomlText, WhatIsInQuotesStaysAsItIs) {
    for (const std::string text : {R"("A # B")", R"("It's \"A\" \\")", R"('C:\A\')", R"("")", "''",
                                   "\"\"\"A\n# \"B\"\n\"\"\"", R"("""A"""")", "'''A's\nB'''"}) {
        EXPECT_EQ(tidied("A = " + text + "\nB = 1"), "a = " + text + "\nb = 1");
    }
    EXPECT_EQ(tidied("A = \"Never closed\\"), "a = \"Never closed\\");
}

} // namespace
} // namespace marble::test
