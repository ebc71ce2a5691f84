#include "common/level/library.h"
#include "common/level/start_places.h"
#include "common/level/write.h"
#include "tests/support/physics_fixture.h"

#include <set>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Levels, AFileOfFormatOneReadsAsItAlwaysHas) {
    const auto parsed = load_level(FIXTURES "/level-format-1.txt");
    ASSERT_TRUE(parsed) << parsed.error().message;
    const Level& level = *parsed->level;
    EXPECT_EQ(level.name, "Format one");
    EXPECT_EQ(level.time_limit, 45s);
    EXPECT_THAT(level.modes, ElementsAre("race"));
    EXPECT_EQ(write_grid(level.map),
              "############\n#S__o_~~_C.#\n#__==>>^_.E#\n#_o_<<v____#\n############\n");
    ASSERT_EQ(level.map.lines().size(), 3);
    EXPECT_EQ(level.map.lines()[1].from(), fixed({160, 56}));
    EXPECT_EQ(level.map.lines()[1].bounce(), 0_ratio);
    EXPECT_EQ(level.map.lines()[2].bounce(), 0.5_ratio);
    EXPECT_EQ(level_hash(level), "60d99313003520e28cbd25a2ccdfe989ed9b1002329fb8953d37a8a6f05e0dc8");
}

TEST(Levels, WithoutSettingsTheFileNamesTheLevelAndTheTilesChooseTheModes) {
    const auto parsed = parse_level("S_E", "some/folder/My level.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(parsed->level->name, "My level");
    EXPECT_EQ(parsed->level->time_limit, 60s);
    EXPECT_THAT(parsed->level->modes, ElementsAre("race"));
    EXPECT_THAT(parsed->warnings, IsEmpty());
}

TEST(Levels, WithoutAnExitThereIsNoRace) {
    const auto parsed = parse_level("S__", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_THAT(parsed->level->modes, IsEmpty());
    EXPECT_THAT(parsed->warnings, ElementsAre(HasSubstr("no exit")));
}

TEST(Levels, AClassicLevelLoadsUnchanged) {
    const auto parsed = parse_level("S_.o\r\n.__E\r\n@15@Two @ words@", "a.txt");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(parsed->level->name, "Two @ words");
    EXPECT_EQ(parsed->level->time_limit, 15s);
    EXPECT_EQ(write_grid(parsed->level->map), "S_.o\n.__E\n");
    EXPECT_THAT(parsed->warnings, IsEmpty());
}

TEST(Levels, TheHashFollowsPlayAndNothingElse) {
    const std::string line = "\n[[line]]\npoints = [[0, 0], [9, 0]]\n";
    const std::string hash = level_hash(*level_from("S_E\n---\nseconds = 9" + line));
    EXPECT_EQ(
        level_hash(*level_from("s_e\r\n---\r\n# Why.\nname = 'Other'\nseconds=9.0" + line + "bounce = 0.5")),
        hash);

    std::set<std::string> hashes{hash};
    for (const std::string& other :
         {"S~E\n---\nseconds = 9" + line, "S\n_\nE\n---\nseconds = 9" + line, "S_E\n---\nseconds = 8" + line,
          "S_E\n---\nseconds = 9" + line + "bounce = 0",
          std::string{"S_E\n---\nseconds = 9\n[[line]]\npoints = [[0, 0], [9, 1]]"}}) {
        EXPECT_TRUE(hashes.insert(level_hash(*level_from(other))).second) << other;
    }
}

TEST(Levels, AWrittenLevelReadsBackTheSame) {
    const auto level = level_from(R"(..S_
~=oE
....
---
name = 'Say "hi" \ 世界 {}'
seconds = 7
line = [{points = [[0, 0], [9, 1], [20, 3]], bounce = 0.0325}, {points = [[20, 3], [9, 9]], bounce = 1}])");
    const auto again = level_from(write_level(*level));
    EXPECT_EQ(again->name, R"(Say "hi" \ 世界 {})");
    EXPECT_EQ(again->modes, level->modes);
    EXPECT_EQ(level_hash(*again), level_hash(*level));
}

TEST(Levels, TheBundledOnesAreCleanAndBetweenThemUseEverything) {
    const auto bundled = load_bundled_levels();
    ASSERT_TRUE(bundled) << bundled.error().message;
    EXPECT_GE(bundled->size(), 4);
    std::set<Tile> tiles;
    std::set<bool> rail_or_not;
    for (const auto& [level, warnings] : *bundled) {
        EXPECT_THAT(warnings, IsEmpty());
        for (const TileInfo& kind : tile_table) {
            if (!level->map.find(kind.tile).empty()) {
                tiles.insert(kind.tile);
            }
        }
        for (const Line& line : level->map.lines()) {
            rail_or_not.insert(line.bounce() == Ratio{});
        }
    }
    EXPECT_EQ(tiles.size(), tile_table.size());
    EXPECT_EQ(rail_or_not.size(), 2);
}

TEST(Levels, ABundledLevelIsFoundByAnySpellingOfItsName) {
    for (const char* name : {"First Roll", "first-roll", "01-first-roll", "01-first-roll.txt"}) {
        const auto found = find_level(name);
        ASSERT_TRUE(found) << name;
        EXPECT_EQ(found->level->name, "First Roll");
    }
    EXPECT_THAT(find_level("nowhere").error().message, HasSubstr("\"Ledges\""));
    EXPECT_THAT(find_level("/no/such/file.txt").error().message, HasSubstr("file.txt: cannot read the file"));
    EXPECT_THAT(find_level(FIXTURES).error().message, HasSubstr("directory"));
}

TEST(StartPlaces, AreSafeApartAndOnTheStartsSideOfEveryWall) {
    PhysicsFixture physics{{"#######", "#__._E#", "#>S_o_#", "#___#_#", "#_____#"},
                           {Line{{32, 122}, {128, 122}}}};
    const std::vector<Vec> places = start_places(physics.map, {}, 64);
    std::vector<TilePos> tiles;
    for (const Vec place : places) {
        EXPECT_LE(physics.overlap(place), 0);
        tiles.push_back(tile_under(place));
    }
    EXPECT_THAT(tiles, ElementsAre(TilePos{2, 2}, TilePos{2, 1}, TilePos{3, 2}, TilePos{1, 1}));
}

TEST(StartPlaces, MoveAsideForALineThatGrazesTheStart) {
    PhysicsFixture physics{{"___", "_S_", "___"}, {Line{{0, 40}, {96, 40}}}};
    EXPECT_THAT(start_places(physics.map, {}, 1), ElementsAre(is_near(48, 52)));
}

TEST(LevelModes, AreThoseThatTheTilesAllowAndOneThatTheyDoNotIsRefused) {
    EXPECT_EQ(parse_level("1_B_2\n[_+_]\noE_H_", "x")->level->modes,
              (std::vector<std::string>{"race", "gems", "sumo", "football", "hill"}));
    EXPECT_THAT(parse_level("1_B_2\n[____\n---\nmodes = ['football']", "x").error().message,
                testing::HasSubstr("no blue goal (])"));
}

TEST(LevelTitles, MadeOfTheModesTileLettersAreStillSkipped) {
    for (const std::string title : {"Oops...", "Go go go...", "Speech 1 2", "* * *", "[Sweep]", "SHOP"}) {
        EXPECT_EQ(parse_level(title + "\n#S______E#", "x")->level->map.height(), 1) << title;
    }
    EXPECT_EQ(parse_level("..*WH*..\n#S____E#", "x")->level->map.height(), 2);
}

TEST(LevelSigns, AreReadAndLimitedAndLeaveTheHashAlone) {
    const std::string sign = "\n[[sign]]\nat = [5, 6]\ntext = 'Go {dash}'";
    const auto parsed = parse_level("S_E\n---" + sign, "x");
    EXPECT_EQ(parsed->level->signs.at(0).text, "Go {dash}");
    EXPECT_EQ(level_hash(*parsed->level), level_hash(*parse_level("S_E", "x")->level));
    std::string many = "S_E\n---";
    for (std::size_t count = 0; count <= max_signs; ++count) {
        many += sign;
    }
    EXPECT_THAT(parse_level(many, "x").error().message, testing::HasSubstr("limit is 16 signs"));
    EXPECT_THAT(parse_level("S_E\n---\n[[sign]]\ntext = 'x'", "x").error().message,
                testing::HasSubstr("needs a place"));
}

TEST(LevelLimits, TooManyChangingTilesAreRefused) {
    std::string text = "SE";
    for (int row = 0; row < 9; ++row) {
        text += "\n" + std::string(500, '%');
    }
    EXPECT_THAT(parse_level(text, "x").error().message, testing::HasSubstr("limit is 4096"));
}

} // namespace
} // namespace marble::test
