#include "common/bots/bot_match.h"
#include "common/bots/solve.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

BotMatch played(std::string_view mode, std::string_view level, std::size_t bots, Skill skill = Skill::Hard) {
    BotMatch match{{level_from(level), *find_mode(mode), {}, bots}, std::array{skill}, 1};
    match.play_to_results();
    return match;
}

TEST(Bots, FetchGemsFromBehindWallsAndAlongLedgesAndOnlyEasyOnesFall) {
    for (const SkillInfo& skill : skills) {
        const BotMatch match =
            played("gems", "S_#o__\n__###_\n______\n...._.\no<<==.\n@20@x@", 1, skill.skill);
        EXPECT_GE(match.round().players[0].score, 4) << skill.name;
        EXPECT_TRUE(skill.lapses > 0 || !match.round().players[0].fell_at) << skill.name;
    }
}

TEST(Bots, GetBehindTheBallAndScoreAtTheRightEnd) {
    const BotMatch match =
        played("football",
               "###########\n#_________#\n[____B_1_2]\n[_________]\n#_________#\n###########\n@15@x@", 1);
    EXPECT_GE(match.round().goals[0], 1);
    EXPECT_EQ(match.round().goals[1], 0);
}

TEST(Bots, KeepOffTheCracksUntilNoFloorIsLeft) {
    const BotMatch match = played("sumo", "S======\n=======\n===+===\n=======\n=======\n@30@x@", 1);
    EXPECT_GT(match.round().played(), 27s);
}

TEST(Bots, TrySomethingElseWhenTheyGetNowhere) {
    const marble::Setup setup{level_from("########\n#S____E#\n########"), *find_mode("race"), {}, 1};
    const NavData nav_data{setup};
    Round round{setup, {}};
    round.phase = Phase::Playing;
    round.world.marbles[0] = {.position = centre({2, 1}), .state = MarbleState::Rolling};
    Bot bot{1, Skill::Hard};
    std::optional<int> first_retreat;
    for (int tick = 0; tick < 2000 && !first_retreat; ++tick) { // The round stands still, so it gets nowhere.
        first_retreat = bot.steer(round, setup, nav_data, 0).x < 0 ? std::optional{tick} : std::nullopt;
    }
    EXPECT_GE(first_retreat, 300);
}

TEST(Bots, BrakeForBendsOnANarrowIcyLedgeWithArrowsAgainstThem) {
    const auto level = level_from("S=========.\n"
                                  ".........=.\n"
                                  ".===<<===^.\n"
                                  ".=.........\n"
                                  ".=====vv==E\n");
    EXPECT_LT(solve(*level).value_or(Ticks::max()), 8s);
}

TEST(Bots, GoRoundLines) {
    const auto level = level_from("########\n#S____E#\n#______#\n#______#\n#______#\n########\n---\n"
                                  "[[line]]\npoints = [[120, 32], [140, 120], [90, 100]]");
    EXPECT_LT(solve(*level).value_or(Ticks::max()), 5s);
}

TEST(Bots, FindNarrowGapsAndExitsThatLinesCrowd) {
    const std::string line = "\n[[line]]\npoints = ";
    EXPECT_TRUE(solve(*level_from("#######\n#S___E#\n#######\n---" + line + "[[186, 32], [186, 64]]")));
    for (int top = 60; top < 76; ++top) {
        std::ostringstream level;
        level << "########\n#S____E#\n#______#\n#______#\n########\n---" << line << "[[128, 0], [128, " << top
              << "]]" << line << "[[128, " << top + 30 << "], [128, 160]]";
        EXPECT_TRUE(solve(*level_from(level.str()))) << top;
    }
}

TEST(Bots, SolvingIgnoresTheTimeLimit) {
    EXPECT_GT(solve(*level_from("S" + std::string(40, '_') + "E\n@1@x@")).value_or(Ticks{}), 1s);
}

TEST(Bots, AnExitThatIsCutOffIsNotSolved) {
    EXPECT_EQ(solve(*level_from("S_#E")), std::nullopt);
    EXPECT_EQ(solve(*level_from("S_..E")), std::nullopt);
    EXPECT_EQ(solve(*level_from("S__")), std::nullopt);
    EXPECT_EQ(solve(*level_from("####\nS__E\n####\n---\n[[line]]\npoints = [[64, 32], [64, 50]]")),
              std::nullopt);
    EXPECT_EQ(played("race", "S_#E\n@5@x@", 2).round().played(), 5s);
}

} // namespace
} // namespace marble::test
