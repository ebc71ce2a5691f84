#include "common/bots/bot.h"
#include "common/bots/solve.h"
#include "common/level/library.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// How many of the bots get home within the time limit.
int finishers(const std::shared_ptr<const Level>& level, Slot count) {
    const Setup setup{level, *find_mode("race"), {}, count};
    const Route route{setup.map(), setup.tuning};
    Round round{setup, {}};
    TickRecord record{count};
    Workspace work{count};
    std::vector<Bot> bots;
    for (Slot slot = 0; slot < count; ++slot) {
        bots.emplace_back(slot);
        record.arrivals.push_back({slot, true});
    }
    while (round.phase != Phase::Results) {
        advance(round, setup, record, work);
        record.arrivals.clear();
        for (Slot slot = 0; slot < count; ++slot) {
            record.inputs[slot] = bots[slot].steer(round, setup, route, slot);
        }
    }
    return static_cast<int>(std::count_if(round.players.begin(), round.players.end(),
                                          [](const Player& player) { return player.finish_time; }));
}

TEST(Bots, FinishEveryBundledLevelInTimeAloneAndInACrowd) {
    const auto bundled = load_bundled_levels();
    ASSERT_TRUE(bundled);
    for (const ParsedLevel& parsed : *bundled) {
        EXPECT_EQ(finishers(parsed.level, 1), 1) << parsed.level->name;
        EXPECT_EQ(finishers(parsed.level, 16), 16) << parsed.level->name;
    }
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
    EXPECT_EQ(finishers(level_from("S_#E\n@5@x@"), 2), 0);
}

} // namespace
} // namespace marble
