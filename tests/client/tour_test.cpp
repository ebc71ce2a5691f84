// The Tour's stages and medals, and its file.
#include "client/store/gold_ghost.h"
#include "client/store/tour_store.h"
#include "common/level/library.h"
#include "common/os/files.h"
#include "tests/support/round_fixture.h"
#include "tests/support/temp_folder.h"

#include <set>

namespace marble::test {
namespace {

using namespace client;
using testing::ElementsAre;
using testing::Pair;

TEST(Tour, EveryStageIsABundledLevelOfItsOwnAndEveryRaceHasAGoldGhost) {
    std::set<std::string_view> seen;
    for (const TourStage& stage : tour_stages()) {
        const auto found = find_level(std::string{stage.level});
        ASSERT_TRUE(found) << stage.level;
        EXPECT_EQ(found->level->name, stage.level);
        EXPECT_TRUE(seen.insert(stage.level).second) << stage.level;
        EXPECT_EQ(stage.marbles == 1, found->level->allows("race")) << stage.level;
        if (stage.marbles == 1) {
            GoldGhostSearch search{found->level};
            while (search.step()) {
            }
            ASSERT_TRUE(search.ghost()) << stage.level;
            EXPECT_LE(search.ghost()->run.time, found->level->medals.value().front()) << stage.level;
        }
    }
}

TEST(Tour, MedalsOpenStagesAndUnlockPatternsAndOnlyGetBetter) {
    TourProgress progress;
    EXPECT_TRUE(progress.is_open(1));
    EXPECT_FALSE(progress.is_open(2));
    progress.award("Catwalks", 0);
    progress.award("Catwalks", 2);
    EXPECT_TRUE(progress.is_open(2));
    EXPECT_EQ(progress.stars(), 3);
    EXPECT_EQ(progress.patterns(), Skin::free_patterns);
    progress.award("First Roll", 0);
    EXPECT_EQ(progress.patterns(), Skin::free_patterns + 1);
    for (const TourStage& stage : tour_stages()) {
        progress.award(stage.level, 0);
    }
    EXPECT_EQ(progress.patterns(), Skin::patterns);
}

TEST(Tour, ARoundAgainstBotsEarnsAMedalByThePlaceOrTheMargin) {
    RoundFixture gems{"gems", "SSSS_o", 4};
    gems.run_to(Phase::Playing);
    EXPECT_FALSE(medal_for_round(gems.round, gems.setup, 0)) << "standing still earns nothing";
    for (Slot slot = 0; slot < 4; ++slot) {
        gems.player(slot).score = 9 - slot;
    }
    EXPECT_EQ(medal_for_round(gems.round, gems.setup, 0), 0);
    EXPECT_EQ(medal_for_round(gems.round, gems.setup, 2), 2);
    EXPECT_FALSE(medal_for_round(gems.round, gems.setup, 3));

    RoundFixture football{"football", "[1_B_2]", 2};
    football.run_to(Phase::Playing);
    const auto medal_at = [&](int own, int other) {
        football.round.goals.fill(other);
        football.round.goals[index(football.player(0).team)] = own;
        return medal_for_round(football.round, football.setup, 0);
    };
    EXPECT_THAT((std::array{medal_at(2, 0), medal_at(2, 1), medal_at(1, 2), medal_at(0, 1), medal_at(1, 3)}),
                ElementsAre(0, 1, 2, std::nullopt, std::nullopt));
}

class TourFile : public testing::Test {
protected:
    TempFolder folder;
    std::filesystem::path file = folder.path() / "tour.toml";
};

TEST_F(TourFile, OfFormatOneOpensWhole) {
    const ParsedTour stored = load_tour(FIXTURES "/tour-format-1.toml");
    EXPECT_FALSE(stored.fault);
    EXPECT_THAT(stored.progress.medals,
                ElementsAre(Pair("Catwalks", 1), Pair("First Roll", 0), Pair("The Ring", 2)));
}

TEST_F(TourFile, KeepsStagesThatItDoesNotKnowHoweverItWasSaved) {
    ASSERT_FALSE(write_file(file, "\xef\xbb\xbf"
                                  "Format = 1\r\n[Medals]\r\n\"Moon Base\" = 'Gold'\r\nDOME = \"silver\""));
    ASSERT_FALSE(save_medal("Dome", 2, file));
    ASSERT_FALSE(save_medal("Ferries", 0, file));
    EXPECT_THAT(load_tour(file).progress.medals,
                ElementsAre(Pair("Dome", 1), Pair("Ferries", 0), Pair("Moon Base", 0)));
    EXPECT_FALSE(file_id(file.string() + ".damaged"));
}

TEST_F(TourFile, KeepsTheCaseOfAnUnknownStageOfOneWord) {
    ASSERT_FALSE(write_file(file, "[medals]\n'Moon' = 'gold'\n'MOON' = 'silver'\n"));
    ASSERT_FALSE(save_medal("Dome", 2, file));
    EXPECT_THAT(load_tour(file).progress.medals,
                ElementsAre(Pair("Dome", 2), Pair("MOON", 1), Pair("Moon", 0)));
}

TEST_F(TourFile, IsNotWrittenLargerThanItCanBeRead) {
    const std::string full = "[medals]\n" + std::string(max_tour_bytes - 20, 'a') + "='gold'\n";
    ASSERT_FALSE(write_file(file, full));
    EXPECT_TRUE(save_medal("Dome", 0, file));
    EXPECT_EQ(*read_file(file, max_tour_bytes), full);
}

TEST_F(TourFile, ThatIsDamagedGivesWhatItCanAndIsSetAside) {
    const std::string damaged = "[medals]\nDome = \"gold\nFerries = \"silver\"\n";
    ASSERT_FALSE(write_file(file, damaged));
    EXPECT_THAT(load_tour(file).fault, testing::Optional(testing::HasSubstr("line 2")));
    ASSERT_FALSE(save_medal("Stadium", 2, file));
    EXPECT_THAT(load_tour(file).progress.medals, ElementsAre(Pair("Ferries", 1), Pair("Stadium", 2)));
    EXPECT_EQ(*read_file(file.string() + ".damaged", 999), damaged);
}

TEST_F(TourFile, WhoseHeadingIsDamagedKeepsItsMedals) {
    EXPECT_THAT(parse_tour("format = 1\n[medals\nDome = 'gold'\n").progress.medals,
                ElementsAre(Pair("Dome", 0)));
}

TEST_F(TourFile, OfANewerFormatIsLeftAlone) {
    ASSERT_FALSE(write_file(file, "format = 2\n"));
    EXPECT_TRUE(save_medal("Dome", 0, file));
    EXPECT_EQ(*read_file(file, 99), "format = 2\n");
}

} // namespace
} // namespace marble::test
