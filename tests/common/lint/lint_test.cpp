// What `check` and the editor warn of, and what they must not.
#include "common/bots/solve.h"
#include "common/level/write.h"
#include "common/lint/lint.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> problems_in(const std::string& text) {
    std::vector<std::string> texts;
    std::ranges::transform(lint_level(*level_from(text)), std::back_inserter(texts),
                           [](const Problem& problem) { return describe(problem); });
    return texts;
}

std::string config_with_arenas(const std::string& points) {
    return "#########\n#S______#\n#_______#\n#_______#\n#______E#\n#########\n---\n[[line]]\npoints = " +
           points;
}

TEST(Lint, NamesAWalledOffExitWhichIsNotSolvedEitherAndGemsOutOfReach) {
    const std::string text = "#########\n#S_o#E#o#\n#########\n.o.......";
    EXPECT_THAT(problems_in(text),
                ElementsAre("the exit cannot be reached (column 6, row 2 of the map)",
                            HasSubstr("2 of the 3 gems cannot be reached (first at column 8")));
    EXPECT_FALSE(solve(*level_from(text)));
}

TEST(Lint, NamesAGapThatIsTooNarrowButNotOneThatIsWideEnoughOrClosed) {
    EXPECT_THAT(problems_in(config_with_arenas("[[128, 52], [128, 100]]")),
                ElementsAre(HasSubstr("a gap of 20 px is too narrow")));
    EXPECT_THAT(problems_in(config_with_arenas("[[128, 58], [128, 100]]")), IsEmpty());
    EXPECT_THAT(problems_in(config_with_arenas("[[128, 32], [128, 100]]")), IsEmpty());
    EXPECT_THAT(problems_in("S_____\n__*___\n___*__\n_____E"), ElementsAre(HasSubstr("a gap of 21 px")));
}

TEST(Lint, TakesNeitherACurveNorAWedgeForAGap) {
    EXPECT_THAT(problems_in(config_with_arenas(
                    "[[160, 32], [180, 36], [200, 44], [216, 56], [232, 72], [244, 88], [256, 110]]")),
                IsEmpty());
}

TEST(Lint, NamesUnfairStarts) {
    EXPECT_THAT(problems_in("S_______S_E"),
                ElementsAre(HasSubstr("nearer to the exit than another (first at column 9")));
    EXPECT_THAT(problems_in("S__E#S"), ElementsAre(HasSubstr("one has no way to the exit")));
    EXPECT_THAT(problems_in("S________E\nS________E"), IsEmpty());
    EXPECT_THAT(problems_in("[1B______2]"), ElementsAre(HasSubstr("nearer to the ball")));
    EXPECT_THAT(problems_in("S+______S"), ElementsAre(HasSubstr("nearer to the middle")));
}

TEST(Medals, AreSuggestedInOrderAndReadFromALevel) {
    EXPECT_EQ(suggest_medals(Ticks{1000}), (Medals{Ticks{1110}, Ticks{1410}, Ticks{1910}}));
    EXPECT_EQ(level_from("S_E\n---\nmedals = [1.15, 2, 3]")->medals,
              (Medals{Ticks{115}, Ticks{200}, Ticks{300}}));
    EXPECT_ANY_THROW(level_from("S_E\n---\nmedals = [3, 2, 1]"));
}

TEST(Svg, HasEveryRunOfTilesAndLineAndKeepsTextAsText) {
    const std::string svg = to_svg(*level_from("S__E\n---\nname = '<b>&'\n[[line]]\npoints = [[40, 0], [60, "
                                               "4]]\n[[sign]]\nat = [1, 1]\ntext = '<script>'"));
    EXPECT_THAT(svg, AllOf(HasSubstr("M32 0h64v32h-64z"), HasSubstr("M40 0L60 4"),
                           HasSubstr("&#60;b&#62;&#38;"), Not(HasSubstr("<script"))));
}

TEST(Lint, NamesATileThatLinesCrowdAndStillFindsAGapElsewhere) {
    std::string text;
    for (int row = 0; row < 10; ++row) {
        text += row == 4 ? "S__________________E\n" : "____________________\n";
    }
    text += "---\n[[line]]\npoints = [[500, 100], [500, 150]]\n[[line]]\npoints = [[500, 170], [500, 220]]\n";
    for (std::size_t line = 0; line + 2 < max_lines; ++line) {
        text += "[[line]]\npoints = [[" + std::to_string(200 + line % 64) + ", 40], [" +
                std::to_string(200 + line / 64) + ", 280]]\n";
    }
    const std::vector<Problem> problems = lint_level(*level_from(text));
    ASSERT_EQ(problems.size(), 2);
    EXPECT_THAT(problems[0].text, testing::HasSubstr("a gap of 20 px"));
    EXPECT_THAT(problems[1].text, testing::HasSubstr("lines crowd one tile"));
}

} // namespace
} // namespace marble::test
