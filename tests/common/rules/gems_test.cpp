#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

int loose_gems(const RoundFixture& gems) {
    const auto& loose = gems.round.world.loose_gems;
    return static_cast<int>(loose.size()) -
           static_cast<int>(std::count(loose.begin(), loose.end(), std::nullopt));
}

TEST(Gems, ComeBackAClusterAtATimeTheEmptiestFirst) {
    RoundFixture gems{"gems", "S__o_o___ooo"};
    gems.run_to(Phase::Playing);
    gems.round.world.tile_stages = {1, 1, 1, 0, 0};
    gems.run_until([&] { return gems.tile({3, 0}) == Tile::Gem; });
    EXPECT_THAT(gems.round.world.tile_stages, testing::ElementsAre(0, 0, 1, 0, 0));
    EXPECT_EQ(gems.run_until([&] { return gems.tile({9, 0}) == Tile::Gem; }), 1200ms);
}

TEST(Gems, AFallSpillsAThirdOnTheFloorNearbyForOthersToTake) {
    RoundFixture gems{"gems", "S____..\n_____..\nS____.o", 2};
    gems.run_to(Phase::Playing);
    gems.player(0).score = 10;
    gems.put(0, {150, 48}, {2, 0});
    gems.run_to(MarbleState::Falling);
    EXPECT_EQ(gems.player(0).score, 6);
    ASSERT_EQ(loose_gems(gems), 4);
    for (const std::optional<Vec>& gem : gems.round.world.loose_gems) {
        EXPECT_TRUE(!gem || gems.tile(tile_under(*gem)) == Tile::Floor);
    }
    gems.put(1, in_px(*gems.round.world.loose_gems[0]));
    gems.run(Ticks{1});
    EXPECT_EQ(gems.player(1).score, 1);
    EXPECT_EQ(loose_gems(gems), 3);
}

TEST(Gems, WhoHasNoneSpillsNoneAndNobodySpillsMoreThanTen) {
    for (const auto& [had, kept] : {std::pair{0, 0}, {1, 0}, {90, 80}}) {
        RoundFixture gems{"gems", "S________\n_________\n____.____\n_________\n________o"};
        gems.run_to(Phase::Playing);
        gems.player(0).score = had;
        gems.put(0, {144, 80});
        gems.run(Ticks{1});
        EXPECT_EQ(gems.player(0).score, kept);
        EXPECT_EQ(loose_gems(gems), had - kept);
    }
}

TEST(Gems, EqualScoresAreADrawAndALateJoinerCanStillWin) {
    RoundFixture gems{"gems", "S_______S#o\n@5@x@", 2};
    gems.run_to(Phase::Playing);
    gems.player(0).score = gems.player(1).score = 3;
    EXPECT_EQ(gems.winner(), std::nullopt);
    gems.join(2);
    EXPECT_EQ(gems.marble(2).state, MarbleState::Rolling);
    gems.player(2).score = 4;
    gems.run_to(Phase::Results);
    EXPECT_EQ(gems.winner(), Winner{Slot{2}});
}

} // namespace
} // namespace marble::test
