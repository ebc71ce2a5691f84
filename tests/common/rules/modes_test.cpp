// What holds in every mode.
#include "common/rules/checksum.h"
#include "tests/support/round_fixture.h"

#include <set>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* for_all = "#########\n[1_o+H_2]\n[S_%B_E_]\n#########\n@9@x@";

TEST(Modes, EveryModeThatALevelMayNameHasRulesAndTheReverse) {
    EXPECT_EQ(all_modes().size(), mode_needs.size());
    for (const ModeNeeds& needs : mode_needs) {
        EXPECT_NE(find_mode(needs.mode), nullptr) << needs.mode;
    }
}

TEST(Modes, WhenEveryoneLeavesPlayEndsWithNoWinner) {
    for (const Mode& mode : all_modes()) {
        RoundFixture fixture{mode.name, for_all, 2};
        fixture.run_to(Phase::Playing);
        fixture.record.departures = {0, 1};
        fixture.run(Ticks{1});
        EXPECT_EQ(fixture.round.phase, Phase::Results) << mode.name;
        EXPECT_EQ(fixture.winner(), std::nullopt) << mode.name;
    }
}

TEST(Modes, ALonePlayerPlaysOnAndGetsToTheResults) {
    for (const Mode& mode : all_modes()) {
        RoundFixture fixture{mode.name, for_all};
        fixture.run_to(Phase::Playing);
        const Ticks played = fixture.run_to(Phase::Results);
        EXPECT_GT(played, 5s) << mode.name;
        EXPECT_LE(played, 9s) << mode.name;
    }
}

TEST(Modes, ABallThatAFalseServerPutsOverADropHarmsNoMode) {
    for (const Mode& mode : all_modes()) {
        RoundFixture fixture{mode.name, for_all, 2};
        fixture.run_to(Phase::Playing);
        fixture.marble(fixture.round.ball()) = {
            .position = fixed({-50, -50}), .state = MarbleState::Rolling, .ball = true};
        fixture.run(Ticks{2});
        EXPECT_EQ(fixture.count(EventKind::BallFall), 1) << mode.name;
        EXPECT_EQ(fixture.count(EventKind::Fall), 0) << mode.name;
    }
}

TEST(Modes, AnExitIsPlainFloorOutsideARace) {
    RoundFixture gems{"gems", "S_E__o#"};
    gems.record.inputs[0] = steering(100, 0);
    gems.run_to(Phase::Playing);
    gems.run(1s);
    EXPECT_EQ(gems.marble(0).state, MarbleState::Rolling);
    EXPECT_GT(gems.player(0).score, 0);
}

TEST(Modes, TwoPlayersStartFarApart) {
    RoundFixture gems{"gems", "SS___o___SS", 2};
    gems.run(Ticks{1});
    EXPECT_EQ(gems.marble(1).position.x - gems.marble(0).position.x, 320_px);
}

TEST(Checksum, ChangesWithEveryPartOfTheRound) {
    RoundFixture race{"race", "SoE"};
    race.run(Ticks{1});
    const std::vector<void (*)(Round&)> changes{
        [](Round& round) { round.tick = round.tick.next(); },
        [](Round& round) { round.phase = Phase::Results; },
        [](Round& round) { ++round.phase_age; },
        [](Round& round) { ++round.ended_at; },
        [](Round& round) { ++round.bout.number; },
        [](Round& round) { ++round.bout.begins_at; },
        [](Round& round) { round.bout.decided_at = Ticks{}; },
        [](Round& round) { round.bout.hero = 0; },
        [](Round& round) { round.bout.contested = true; },
        [](Round& round) { round.first_finish = Ticks{}; },
        [](Round& round) { round.bout.team = Team::Blue; },
        [](Round& round) { ++round.goals[0]; },
        [](Round& round) { ++round.goals[1]; },
        [](Round& round) { round.world.tile_stages[0] = 1; },
        [](Round& round) { round.world.loose_gems[3] = Vec{}; },
        [](Round& round) { round.world.brink = 9; },
        [](Round& round) { round.world.cracks = 9; },
        [](Round& round) { round.world.exits_open = false; },
        [](Round& round) { ++round.world.marbles[0].position.y.units; },
        [](Round& round) { ++round.world.marbles[0].velocity.x.units; },
        [](Round& round) { round.world.marbles[0].state = MarbleState::Falling; },
        [](Round& round) { ++round.world.marbles[0].mass; },
        [](Round& round) { round.world.marbles[0].ghost = false; },
        [](Round& round) { round.world.marbles[0].grip = true; },
        [](Round& round) { round.world.marbles.back().ball = true; },
        [](Round& round) { round.players[0].bot = true; },
        [](Round& round) { round.players[0].input.button = true; },
        [](Round& round) { ++round.players[0].score; },
        [](Round& round) { round.players[0].team = Team::Blue; },
        [](Round& round) { ++round.players[0].home.x.units; },
        [](Round& round) { round.players[0].fell_at = Ticks{}; },
        [](Round& round) { round.players[0].felled_by = 0; },
        [](Round& round) { round.players[0].dashed_at = Ticks{}; },
        [](Round& round) { round.players[0].power = Power::Grip; },
        [](Round& round) { ++round.players[0].power_ends_at; },
        [](Round& round) { round.players[0].finish_time = Ticks{}; },
    };
    std::set<std::uint64_t> sums{checksum(race.round)};
    for (const auto change : changes) {
        Round changed = race.round;
        change(changed);
        sums.insert(checksum(changed));
    }
    EXPECT_EQ(sums.size(), changes.size() + 1);
}

} // namespace
} // namespace marble::test
