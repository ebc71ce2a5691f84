// The table of rule options, and those options that have no test file of their own.
#include "common/rules/abilities.h"
#include "common/rules/checksum.h"
#include "common/rules/hovering.h"
#include "common/rules/state_fields.h"
#include "tests/support/round_fixture.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* every_mode = "#########\n[1_o+H_2]\n[S_WB_E_]\n#########\n@9@x@";

TEST(RuleOptions, EachHasAMemberOfItsOwnAndAffectsSomeMode) {
    for (const RuleOption& option : rule_options()) {
        Rules rules;
        option.set(rules, option.high - option.get({}));
        EXPECT_EQ(to_string(rules), std::string{option.name} + '=' + std::to_string(option.get(rules)));
        EXPECT_TRUE(std::ranges::any_of(all_modes(), [&](const Mode& mode) {
            return rules_for_mode(rules, mode.name) == rules;
        })) << option.name;
    }
}

TEST(RuleOptions, TheTextThatRecordsAreKeptUnderNamesOnlyWhatAffectsTheMode) {
    EXPECT_EQ(to_string(Rules{}), "");
    EXPECT_EQ(to_string(rules_for_mode(default_rules, "race")),
              "sudden_death=1 finish_order=1 wait_for_people=1");
    EXPECT_EQ(to_string(rules_for_mode(default_rules, "football")),
              "sudden_death=1 kick=1 goal_credit=1 stop_clock=1 drop_ball=1");
    EXPECT_EQ(to_string(rules_for_mode({.goal_limit = 3, .bouts = 5, .power_ups = false}, "sumo")),
              "bouts=5 power_ups=0");
}

TEST(RuleOptions, TheirStateIsInTheChecksumAndTheRowOnlyOfRoundsThatUseIt) {
    const std::vector<void (*)(Round&)> changes{
        [](Round& round) { ++round.players[0].scored_at; },
        [](Round& round) { ++round.players[0].gems; },
        [](Round& round) { round.players[0].kicked_at = Ticks{}; },
        [](Round& round) { ++round.players[0].assists; },
        [](Round& round) { ++round.players[0].saves; },
        [](Round& round) { round.players[0].hovering = true; },
        [](Round& round) { round.players[0].slowed_at = Ticks{}; },
        [](Round& round) { round.bout.assist = 0; },
        [](Round& round) { ++round.stoppage; },
        [](Round& round) { ++round.team_scored_at[1]; },
        [](Round& round) { round.ball_play.last_touches[1] = Touch{1, Ticks{5}}; },
        [](Round& round) { round.ball_play.earlier_touches[0] = Touch{}; },
        [](Round& round) { round.ball_play.goal_in_danger = Team::Orange; },
        [](Round& round) { ++round.ball_play.anchor.y.units; },
        [](Round& round) { round.ball_play.anchored_at = Ticks{}; },
        [](Round& round) { round.ball_play.dropped_at = Ticks{}; },
    };
    const Round blank{2, 0, {true, true, true, true}};
    for (const auto change : changes) {
        Round with = blank;
        change(with);
        EXPECT_NE(checksum(with), checksum(blank));
        Round restored = blank;
        ASSERT_TRUE(set_fields(restored, fields_of(with)));
        EXPECT_TRUE(restored == with);

        Round without{2, 0};
        change(without);
        EXPECT_EQ(checksum(without), checksum(Round{2, 0}));
    }
}

TEST(RuleOptions, SecondsReplaceTheLevelsTimeInEveryMode) {
    for (const Mode& mode : all_modes()) {
        RoundFixture fixture{mode.name, every_mode, 1, 0, {.seconds = 30}};
        fixture.run_to(Phase::Playing);
        EXPECT_EQ(time_left(fixture.round, fixture.setup), 30s) << mode.name;
        EXPECT_GT(fixture.run_to(Phase::Results), 15s) << mode.name;
    }
}

TEST(RuleOptions, WithoutPowerUpsNoneIsThereInAnyBout) {
    RoundFixture sumo{"sumo", every_mode, 1, 0, {.seconds = 40, .power_ups = false}};
    sumo.run_until([&] { return sumo.tile({3, 2}) == Tile::Heavy || sumo.round.phase == Phase::Results; });
    EXPECT_EQ(sumo.round.phase, Phase::Results);
    EXPECT_EQ(sumo.round.bout.number, 3);
    EXPECT_EQ((RoundFixture{"sumo", every_mode}.tile({3, 2})), Tile::Heavy);
}

TEST(RuleOptions, TheBoutsShareTheTime) {
    RoundFixture sumo{"sumo", every_mode, 1, 0, {.seconds = 60, .bouts = 5}};
    sumo.run_to(Phase::Results);
    EXPECT_EQ(sumo.round.bout.number, 5);
    EXPECT_TRUE(sumo.round.bout.decided_at);
}

TEST(RuleOptions, ThereAreNoMoreBoutsThanFitAndTheLastIsFoughtOut) {
    for (const Rules rules : {Rules{.seconds = 15}, {.seconds = 90, .bouts = 15}}) {
        RoundFixture sumo{"sumo", every_mode, 1, 0, rules};
        sumo.run_to(Phase::Results);
        EXPECT_EQ(sumo.round.bout.number, rules.seconds / 7);
        EXPECT_TRUE(sumo.round.bout.decided_at);
    }
}

TEST(RuleOptions, AScoreLimitEndsTheRoundAtOnceOrAfterTheCheering) {
    RoundFixture hill{"hill", every_mode, 1, 0, {.hill_limit = 8}};
    hill.run_to(Phase::Playing);
    hill.put(0, {176, 48});
    EXPECT_EQ(hill.run_to(Phase::Results), 1s);
    EXPECT_EQ(decider(hill.round, hill.setup), Decider::ScoreLimit);

    RoundFixture football{"football", every_mode, 2, 0, {.goal_limit = 1}};
    football.run_to(Phase::Playing);
    football.put(football.round.ball(), {254, 80}, {5, 0});
    football.run(Ticks{1});
    EXPECT_EQ(football.run_to(Phase::Results), 2s);
    EXPECT_EQ(football.winner(), Winner{Team::Orange});
}

TEST(FinishOrder, TheFirstHomeWinsHoweverManyGemsTheOthersHave) {
    RoundFixture race{"race", "S_____E\nSooooo_E\n@30@x@", 2, 0, default_rules};
    race.run_to(Phase::Playing);
    race.put(0, {16, 16});
    race.put(1, {16, 48});
    race.record.inputs[0] = race.record.inputs[1] = steering(100, 0);
    race.run_to(Phase::Results);
    EXPECT_EQ(race.winner(), Winner{Slot{0}});
    EXPECT_EQ(race.player(1).gems, 5);
    EXPECT_LE(race.player(1).score, race.player(0).score);
}

TEST(FinishOrder, EachGemShortensTheDashsCooldownDownToASecond) {
    EXPECT_EQ(dash_cooldown_of({}), 2s);
    EXPECT_EQ(dash_cooldown_of({.gems = 3}), 1700ms);
    EXPECT_EQ(dash_cooldown_of({.gems = 50}), 1s);
}

TEST(WaitForPeople, ABotThatIsHomeCutsNobodyOffButAPersonDoes) {
    RoundFixture race{"race", "S____E\nS____E\nS____E\n@90@x@", 2, 1, default_rules};
    race.record.inputs[2] = steering(100, 0);
    race.run_to(MarbleState::Finished, 2);
    race.run(30s);
    EXPECT_GT(time_left(race.round, race.setup), 55s);
    race.record.inputs[0] = steering(100, 0);
    race.run_to(MarbleState::Finished, 0);
    EXPECT_EQ(time_left(race.round, race.setup), 15s);
}

TEST(WaitForPeople, EndsWhenOnlyBotsThatAreHomeAreLeft) {
    RoundFixture race{"race", "S____E\nS____E\n@90@x@", 1, 1, default_rules};
    race.record.inputs[1] = steering(100, 0);
    race.run_to(MarbleState::Finished, 1);
    race.leave(0);
    EXPECT_EQ(race.round.phase, Phase::Results);
}

/// Slots 2 and 3 are out, and hover over the middle.
struct Hovered : RoundFixture {
    Hovered() : RoundFixture("sumo", "S=======S\n====+====\nS=======S\n@300@x@", 4, 0, default_rules) {
        run_to(Phase::Playing);
        put(2, {-8, 16});
        put(3, {-8, 80});
        run_to(MarbleState::Out, 3);
        put(2, {144, 48});
        put(3, {144, 48});
    }
};

TEST(Hovering, FollowsTheStickAndStaysOverTheMap) {
    Hovered sumo;
    sumo.record.inputs[2] = steering(100, 0);
    sumo.run(Ticks{10});
    EXPECT_EQ(sumo.marble(2).position, fixed({174, 48}));
    sumo.run(2s);
    EXPECT_EQ(sumo.marble(2).position, fixed({288, 48}));
}

TEST(Hovering, APuffHalvesASpeedOnceHoweverManyPuffAndMovesNobody) {
    Hovered sumo;
    sumo.put(0, {120, 30}, {0.4, 0});
    sumo.put(1, {150, 70});
    sumo.record.inputs[2].button = sumo.record.inputs[3].button = true;
    sumo.run(1s);
    EXPECT_EQ(sumo.count(EventKind::Puff), 2);
    EXPECT_EQ(sumo.marble(0).velocity, fixed({0.2, 0}));
    EXPECT_EQ(sumo.marble(1).position, fixed({150, 70}));
}

TEST(Hovering, EndsWithTheBout) {
    Hovered sumo;
    sumo.put(1, {-8, 48});
    sumo.run_until([&] { return sumo.round.bout.number == 2; });
    EXPECT_FALSE(sumo.player(2).hovering);
    EXPECT_EQ(sumo.marble(2).position, sumo.player(2).home);
}

} // namespace
} // namespace marble::test
