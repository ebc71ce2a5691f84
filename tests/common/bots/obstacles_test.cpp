// Bots among objects, on courses that cannot be finished by luck, and what the linter says of objects.
#include "common/bots/nav_links.h"
#include "common/bots/solve.h"
#include "common/lint/lint.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Makes a strip of five rows from one, with the start on the left and the exit on the right.
std::shared_ptr<const Level> strip(const std::string& middle, const std::string& objects) {
    std::string text;
    for (int row = 0; row < 5; ++row) {
        text += (row == 2 ? "_S___" : "_____") + middle + "____E_\n";
    }
    return level_from(text + "---\nformat = 2\nobject = [" + objects + "]");
}

/// Returns how often the `kind` of event happens to lone hard bots, each of which must finish.
int count_in_runs(const std::shared_ptr<const Level>& level, EventKind kind) {
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        BotMatch match{{level, *find_mode("race"), {}, 1}, std::array{Skill::Hard}, seed};
        while (match.round().phase != Phase::Results) {
            match.tick();
            count += static_cast<int>(std::ranges::count(match.events(), kind, &Event::kind));
        }
        EXPECT_TRUE(match.round().players[0].finish_time) << "seed " << seed;
    }
    return count;
}

TEST(BotsAmongObjects, TimeASpinnerAtAnyPhase) {
    for (int phase = 0; phase < 50; phase += 10) {
        const auto level =
            strip("________", "{kind = 'spinner', at = [288, 80], radius = 76, seconds = 3, phase = " +
                                  std::to_string(phase) + "}");
        EXPECT_EQ(count_in_runs(level, EventKind::WallBump), 0) << phase;
    }
}

TEST(BotsAmongObjects, WaitForAPlatformAndRideIt) {
    for (int phase = 0; phase < 100; phase += 20) {
        const auto level = strip(
            "............",
            "{kind = 'platform', points = [[200, 80], [504, 80]], phase = " + std::to_string(phase) + "}");
        EXPECT_EQ(count_in_runs(level, EventKind::Fall), 0) << phase;
    }
}

TEST(BotsAmongObjects, WaitForATrapdoorToShut) {
    for (int phase = 0; phase < 100; phase += 20) {
        const auto level =
            strip("______", "{kind = 'trapdoor', at = [256, 80], height = 160, pause = 1.5, phase = " +
                                std::to_string(phase) + "}");
        EXPECT_EQ(count_in_runs(level, EventKind::Fall), 0) << phase;
    }
}

TEST(BotsAmongObjects, TakeAJumpAndATeleporter) {
    EXPECT_EQ(
        count_in_runs(strip("_.....__", "{kind = 'ramp', points = [[184, 60], [400, 80]]}"), EventKind::Fall),
        0);
    EXPECT_EQ(count_in_runs(strip("_###__", "{kind = 'teleporter', points = [[140, 40], [330, 100]]}"),
                            EventKind::Teleport),
              4);
}

const std::string door = "{kind = 'door', points = [[288, 0], [288, 160]]}";

TEST(BotsAmongObjects, GoOutOfTheirWayToOpenADoor) {
    EXPECT_EQ(
        count_in_runs(strip("______", door + ", {kind = 'switch', at = [100, 136]}"), EventKind::Switch), 4);
}

TEST(BotsAmongObjects, DoNotWaitForThePostsOfAnOpenDoor) {
    const auto level = strip("______", "{kind = 'door', points = [[288, 0], [288, 72]]}, "
                                       "{kind = 'hurdle', points = [[288, 72], [288, 160]]}, "
                                       "{kind = 'switch', at = [100, 136], seconds = 2.5}");
    EXPECT_EQ(count_in_runs(level, EventKind::Switch), 4);
}

TEST(Solving, ProvesALevelWithObjectsOnlyIfItCanBeDone) {
    EXPECT_TRUE(solve(*strip("______", door + ", {kind = 'switch', at = [100, 136]}")));
    EXPECT_FALSE(solve(*strip("______", door + ", {kind = 'switch', at = [400, 136]}")));
    EXPECT_FALSE(solve(*strip("_.....__", "{kind = 'ramp', points = [[400, 80], [184, 80]]}")));
}

TEST(Linting, FindsObjectsThatCannotWork) {
    const auto problems = [](const std::string& objects) {
        std::vector<std::string> texts;
        std::ranges::transform(lint_level(*strip("______", objects)), std::back_inserter(texts),
                               &Problem::text);
        return texts;
    };
    const std::string hole = "{kind = 'disc', at = [288, 80], radius = 24, ground = 'drop'}, ";
    EXPECT_THAT(problems(door), Contains("the door has channel 1, which no switch has"));
    EXPECT_THAT(problems(hole + "{kind = 'ramp', points = [[150, 80], [288, 80]]}"),
                Contains("the ramp leads to a place with no floor"));
    EXPECT_THAT(problems("{kind = 'spinner', at = [100, 80]}"),
                Contains(HasSubstr("a start has no floor, or lies in the way")));
    EXPECT_THAT(problems("{kind = 'gate', points = [[288, 160], [288, 0]]}"),
                Contains(HasSubstr("gate 1 faces the way that racers come from")));
    EXPECT_THAT(problems(hole + "{kind = 'gate', points = [[260, 64], [260, 96]]}"),
                Contains(HasSubstr("gate 1 has no safe floor")));
    EXPECT_THAT(problems(hole + "{kind = 'gate', points = [[288, 0], [288, 160]]}"), testing::IsEmpty());
}

TEST(NavLinks, OutliveTheLevelThatTheyWereFoundIn) {
    auto level = strip("______", "{kind = 'ramp', points = [[150, 80], [288, 80]]}");
    const std::weak_ptr<const ObjectSet> objects = level->map.shared_objects();
    const std::vector<NavLink> links = find_links(level->map);
    level.reset();
    ASSERT_FALSE(objects.expired());
    EXPECT_EQ(links.at(0).part->kind(), ObjectKind::Ramp);
}

} // namespace
} // namespace marble::test
