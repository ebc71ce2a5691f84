#include "common/rules/scoring.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr Rules no_draws{.sudden_death = true};

struct Tie : RoundFixture {
    Tie(std::string_view mode, std::string_view level, Slot people)
        : RoundFixture(mode, level, people, 0, no_draws) {
        run_to(Phase::Playing);
    }

    void give(Slot slot, std::int32_t points) {
        run(Ticks{1});
        award(round, setup, slot, points);
    }

    /// Lets one player win a sumo bout.
    void win_bout(Slot winner) {
        run_until([&] { return round.in_motion() && !round.bout.decided_at; });
        run(Ticks{1});
        for (Slot slot = 0; slot < 4; ++slot) {
            if (slot != winner && marble(slot).state == MarbleState::Rolling) {
                put(slot, {-40, 40.0 * slot});
            }
        }
        run(Ticks{1});
    }

    std::vector<std::size_t> place_numbers() const {
        std::vector<std::size_t> numbers;
        std::ranges::transform(places(round, setup), std::back_inserter(numbers), &Placed::place);
        return numbers;
    }
};

constexpr const char* gem_level = "S_S_S____o\n@10@x@";
constexpr const char* sumo_level = "S_____S\n_______\n___+___\n_______\nS_____S\n@60@x@";

TEST(SuddenDeath, ATieAtTheWhistleIsPlayedOnUntilSomeonePullsAhead) {
    Tie gems{"gems", gem_level, 3};
    gems.give(0, 2);
    gems.give(1, 2);
    gems.run(13s);
    EXPECT_EQ(gems.round.phase, Phase::Playing);
    EXPECT_TRUE(has_gone_to_overtime(gems.round, gems.setup));
    gems.give(1, 1);
    EXPECT_EQ(gems.run_to(Phase::Results), Ticks{1});
    EXPECT_EQ(gems.winner(), Winner{Slot{1}});
    EXPECT_EQ(decider(gems.round, gems.setup), Decider::SuddenDeath);
}

TEST(SuddenDeath, ATieForSecondPlaceIsNotPlayedOn) {
    Tie gems{"gems", gem_level, 3};
    gems.give(2, 1);
    gems.run_to(Phase::Results);
    EXPECT_EQ(gems.round.played(), 10s);
    EXPECT_THAT(gems.place_numbers(), ElementsAre(1, 2, 2));
}

TEST(SuddenDeath, ATieThatOutlastsItGoesToWhoGotThereFirst) {
    Tie gems{"gems", gem_level, 3};
    gems.give(2, 2);
    gems.give(0, 2);
    gems.run_to(Phase::Results);
    EXPECT_EQ(gems.round.played(), 20s);
    EXPECT_EQ(gems.winner(), Winner{Slot{2}});
    EXPECT_EQ(decider(gems.round, gems.setup), Decider::Countback);
    EXPECT_THAT(gems.place_numbers(), ElementsAre(1, 2, 3));
}

TEST(SuddenDeath, ARoundInWhichNobodyScoresHasNoWinner) {
    Tie gems{"gems", gem_level, 3};
    gems.run_to(Phase::Results);
    EXPECT_EQ(gems.winner(), std::nullopt);
}

TEST(SuddenDeath, TwoWhoFinishTogetherAreToldApartByALotThatFavoursNoSlot) {
    std::array<int, 2> wins{};
    for (int wait = 0; wait < 40; ++wait) {
        Tie race{"race", "S_E\nS_E\n@10@x@", 2};
        race.run(Ticks{wait});
        race.record.inputs[0] = race.record.inputs[1] = steering(100, 0);
        race.run_to(Phase::Results);
        ASSERT_EQ(decider(race.round, race.setup), Decider::PhotoFinish);
        const std::optional<Winner> won = race.winner();
        race.run(1s);
        ASSERT_EQ(race.winner(), won);
        ++wins[std::get<Slot>(won.value())];
    }
    EXPECT_GE(std::min(wins[0], wins[1]), 10);
}

TEST(SuddenDeath, SumosLeadersAloneFightAnExtraBoutWhichNoNewcomerEnters) {
    Tie sumo{"sumo", sumo_level, 4};
    for (Slot slot = 0; slot < 3; ++slot) {
        sumo.win_bout(slot);
    }
    sumo.run_until([&] { return sumo.round.bout.number == 4; });
    sumo.join(4);
    EXPECT_EQ(sumo.marble(2).state, MarbleState::Rolling);
    EXPECT_EQ(sumo.marble(3).state, MarbleState::Out);
    EXPECT_EQ(sumo.marble(4).state, MarbleState::Out);
    sumo.win_bout(1);
    EXPECT_EQ(sumo.run_to(Phase::Results), 2s);
    EXPECT_EQ(sumo.winner(), Winner{Slot{1}});
    EXPECT_EQ(decider(sumo.round, sumo.setup), Decider::SuddenDeath);
}

TEST(SuddenDeath, SumosExtraBoutsAreFewEvenIfAllFallTogetherEachTime) {
    Tie sumo{"sumo", sumo_level, 4};
    sumo.run_to(Phase::Results);
    EXPECT_EQ(sumo.round.phase, Phase::Results);
    EXPECT_EQ(sumo.round.bout.number, 6);
    EXPECT_LE(sumo.round.played(), 60s + max_overtime);
}

TEST(SuddenDeath, TeamsThatAreLevelByOwnGoalsAreToldApartByWhichGotThereFirst) {
    Tie football{"football", "###########\n#_1_____2_#\n[____B____]\n###########\n@10@x@", 2};
    for (const double x : {34.0, 318.0}) {
        football.run_until([&] { return football.round.in_motion() && !football.round.bout.decided_at; });
        football.put(football.round.ball(), {x, 80}, {x < 100 ? -5.0 : 5.0, 0});
        football.run(Ticks{5});
    }
    football.run_to(Phase::Results);
    EXPECT_THAT(football.round.goals, ElementsAre(1, 1));
    EXPECT_EQ(football.winner(), Winner{Team::Blue});
    EXPECT_EQ(decider(football.round, football.setup), Decider::Countback);
}

TEST(SuddenDeath, FootballThatStaysLevelIsLostByTheTeamThatHasTheBallInItsHalf) {
    Tie football{"football", "###########\n#_1_____2_#\n[____B____]\n###########\n@10@x@", 2};
    football.put(football.round.ball(), {150, 80});
    football.run_to(Phase::Results);
    EXPECT_EQ(football.winner(), Winner{Team::Blue});
    EXPECT_EQ(decider(football.round, football.setup), Decider::Territory);
    EXPECT_THAT(standings(football.round, football.setup), ElementsAre(1, 0));
}

} // namespace
} // namespace marble::test
