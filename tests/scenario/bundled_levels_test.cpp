// Bots play every bundled level. The tests whose names begin with "Many" are left out under the sanitizers,
// where they would take ten minutes.
#include "common/bots/bot_match.h"
#include "common/level/library.h"
#include "common/lint/lint.h"
#include "common/rules/modes.h"
#include "common/rules/standings.h"
#include "common/sim/floor_shapes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace marble::test {
namespace {

struct BundledGame {
    std::shared_ptr<const Level> level;
    const Mode* mode;

    Setup setup(std::size_t bots) const { return {level, *mode, {}, bots, default_rules}; }
};

std::vector<BundledGame> bundled_games() {
    std::vector<BundledGame> games;
    if (const auto levels = load_bundled_levels()) {
        for (const ParsedLevel& parsed : *levels) {
            for (const std::string& mode : parsed.level->modes) {
                games.push_back({parsed.level, find_mode(mode)});
            }
        }
    }
    return games;
}

TEST(BundledLevels, AreTwentyFourOrMoreWithThreeForEachModeAndNoWarnings) {
    const auto levels = load_bundled_levels();
    ASSERT_TRUE(levels) << levels.error().message;
    EXPECT_GE(levels->size(), 24);
    EXPECT_FALSE(levels->front().level->signs.empty()) << "the first teaches the controls";
    for (const Mode& mode : all_modes()) {
        EXPECT_GE(std::ranges::count_if(
                      *levels, [&](const ParsedLevel& parsed) { return parsed.level->allows(mode.name); }),
                  3);
    }
    for (const ParsedLevel& parsed : *levels) {
        EXPECT_EQ(parsed.warnings, std::vector<std::string>{});
        for (const Problem& problem : lint_level(*parsed.level)) {
            ADD_FAILURE() << parsed.level->name << ": " << describe(problem);
        }
    }
}

TEST(BundledLevels, ManyRacesTakeNormalBotsFortyToNinetySeconds) {
    int long_races = 0;
    for (const BundledGame& game : bundled_games()) {
        if (game.mode->has_finish) {
            BotMatch match{game.setup(6), std::array{Skill::Normal}, 1};
            match.play_to_results();
            const Slot third = standings(match.round(), match.setup())[2];
            const Ticks time = match.round().players[third].finish_time.value_or(Ticks::max());
            long_races += time >= std::chrono::seconds{40} && time <= std::chrono::seconds{90} ? 1 : 0;
        }
    }
    EXPECT_GE(long_races, 6);
}

class Bundled : public testing::TestWithParam<BundledGame> {};

/// In a race, six players have about as far to go. Elsewhere, the map looks the same from the other side.
TEST_P(Bundled, HasFairStarts) {
    const marble::Setup setup = GetParam().setup(6);
    const Map& map = setup.map();
    if (setup.mode->has_finish) {
        const NavData nav_data{setup};
        std::vector<std::uint32_t> costs;
        for (const Vec place : std::span{setup.layout->start_places}.first(6)) {
            costs.push_back(
                nav_data.flow_fields[0].from(place, nav_data.nav_grid, {map, setup.tuning}).value().cost);
        }
        const auto [least, most] = std::ranges::minmax(costs);
        const auto whole_way =
            static_cast<std::uint32_t>(setup.layout->course.to_go(setup.layout->start_places[0], 0));
        EXPECT_LT(most - least, std::max(least, whole_way) / 25);
        return;
    }
    for (int tile = 0; tile < map.width() * map.height(); ++tile) {
        const TilePos at{tile % map.width(), tile / map.width()};
        const TileInfo& here = info(map.tile(at));
        const TileInfo& opposite = info(map.tile({map.width() - 1 - at.x, map.height() - 1 - at.y}));
        const bool teams = here.tile >= Tile::OrangeStart && opposite.tile >= Tile::OrangeStart &&
                           here.tile != opposite.tile;
        ASSERT_TRUE(teams || (here.arrow == -opposite.arrow &&
                              (here.tile == opposite.tile || here.arrow != Direction{})))
            << at.x << ", " << at.y;
        if (std::ranges::count(paint_tiles, here.tile) > 0) {
            ASSERT_EQ(map.surface(centre(at)),
                      map.surface(top_left({map.width(), map.height()}) - centre(at)))
                << at.x << ", " << at.y;
        }
    }
}

void play_to_a_result(const BundledGame& game, std::size_t bots) {
    BotMatch match{game.setup(bots), std::array{Skill::Hard}, bots};
    for (int ticks = 0; match.round().phase != Phase::Results && ticks < 40'000; ++ticks) {
        match.tick();
    }
    const Round& round = match.round();
    ASSERT_EQ(round.phase, Phase::Results);
    EXPECT_TRUE(winner(round, match.setup()));
    if (game.mode->has_teams) {
        EXPECT_GT(round.goals[0] + round.goals[1], 0);
    } else {
        EXPECT_GT(round.players[standings(round, match.setup()).front()].score, 0);
    }
    for (const Player& player : round.players) {
        EXPECT_EQ(player.finish_time.has_value(), game.mode->has_finish) << "hard bots finish every race";
    }
}

TEST_P(Bundled, PlaysToAResultWithTwoBots) {
    play_to_a_result(GetParam(), 2);
}

TEST_P(Bundled, ManyPlayToAResultWithEightAndSixteenBots) {
    play_to_a_result(GetParam(), 8);
    play_to_a_result(GetParam(), 16);
}

TEST_P(Bundled, ManyRoundsShowThatHardBeatsEasyFourTimesInFive) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto hard = static_cast<Slot>(seed % 2);
        BotMatch match{
            GetParam().setup(2),
            hard == 0 ? std::array{Skill::Hard, Skill::Easy} : std::array{Skill::Easy, Skill::Hard}, seed};
        match.play_to_results();
        const Winner wanted =
            GetParam().mode->has_teams ? Winner{match.round().players[hard].team} : Winner{hard};
        if (winner(match.round(), match.setup()) == wanted) {
            ++wins;
        }
    }
    EXPECT_GE(wins, 8);
}

TEST_P(Bundled, ManyRoundsHaveNoDrawAndFewGoalsWithoutAScorer) {
    int goals = 0;
    int scored = 0;
    int assists = 0;
    int saves = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        BotMatch match{GetParam().setup(6),
                       std::array{Skill::Normal, Skill::Easy, Skill::Normal, Skill::Hard}, seed};
        match.play_to_results();
        const Round& round = match.round();
        EXPECT_TRUE(winner(round, match.setup())) << "seed " << seed;
        goals += round.goals[0] + round.goals[1];
        for (const Player& player : round.players) {
            scored += player.score;
            assists += player.assists;
            saves += player.saves;
        }
    }
    EXPECT_LE(5 * (goals - scored), goals);
    EXPECT_EQ(assists >= 10 && saves >= 20, GetParam().mode->has_teams) << "bots pass, and keep their goal";
}

INSTANTIATE_TEST_SUITE_P(Levels, Bundled, testing::ValuesIn(bundled_games()), [](const auto& game) {
    std::string name = game.param.level->name + std::string{game.param.mode->title};
    std::erase(name, ' ');
    return name;
});

} // namespace
} // namespace marble::test
