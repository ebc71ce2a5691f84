// Leaving a round and coming back into it.
#include "server/core/reentry.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* every_mode_map =
    "##############\n[_1___B____2_]\n##############\n#S__o_H_+__S_#\n##############\nE#############\n";

ServerConfig config_in(const std::string& mode, std::size_t fill_to = 0) {
    return config_for({std::string{every_mode_map} + "---\nseconds = 600\nmodes = ['" + mode + "']\n"},
                      fill_to);
}

TEST(Reentry, InEveryModeTakesLongerThanRollingHomeWhetherByWatchingOrByJoiningAnew) {
    for (const Mode& mode : all_modes()) {
        for (const bool by_spectating : {true, false}) {
            SimHarness sim{config_in(std::string{mode.name})};
            const ClientConfig config{
                .server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .identity = Secret{1}};
            SimClient& ada = sim.join(config);
            sim.run(500ms);
            sim.join({"Bob", "Cy"});
            ada.input[0] = steering(0, -100);
            ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
            if (by_spectating) {
                ada.client.ask(Spectate{true});
            } else {
                ada.client.leave(sim.now());
            }
            ASSERT_TRUE(sim.run_until([&] { return !sim.round().in_use(0); }));
            const Time left_at = sim.now();
            if (by_spectating) {
                ada.client.ask(Spectate{false});
            } else {
                sim.remove(ada);
                sim.join(config);
            }
            ASSERT_TRUE(sim.run_until([&] { return sim.round().in_use(0); })) << mode.name;
            EXPECT_NEAR(std::chrono::duration<double>{sim.now() - left_at - ReentryRules::least_wait}.count(),
                        0, 0.1)
                << mode.name;
        }
    }
}

TEST(Reentry, NoBotMakesTheJumpHomeForTheTeam) {
    SimHarness sim{config_in("football", 4)};
    SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    ada.client.ask(Spectate{true});
    sim.run(9s);
    EXPECT_EQ(sim.round().count_players(), 3);
    sim.run(2s);
    EXPECT_EQ(sim.round().count_players(), 4);
}

TEST(Reentry, NeverPutsAPlayerIntoTheOtherTeamWhileThatLeads) {
    const marble::Setup setup = config_in("football").rotation.front()->setup;
    Round round{setup, {}};
    for (Slot slot = 0; slot < 4; ++slot) {
        setup.mode->admit(round, setup, slot);
    }
    round.phase = Phase::Playing;
    ASSERT_EQ(round.players[0].team, Team::Orange);
    ReentryRules rules;
    rules.note_exit({1, 0}, round, setup, 0, {});
    // Both of Blue leave too, so the rules would send the next player there.
    for (const Slot slot : std::array<Slot, 3>{0, 1, 3}) {
        round.world.marbles[slot] = {};
    }
    round.phase_age = 20s;
    EXPECT_TRUE(rules.allows({1, 0}, false, round, setup, 0));
    EXPECT_EQ(rules.explain_wait({1, 0}, round), std::nullopt);
    round.goals[index(Team::Blue)] = 1;
    EXPECT_EQ(rules.explain_wait({1, 0}, round),
              "You left this round, so you are back now, or later if your own team is full.");
    EXPECT_FALSE(rules.allows({1, 0}, false, round, setup, 0));
    EXPECT_TRUE(rules.allows({2, 0}, false, round, setup, 0));
}

} // namespace
} // namespace marble::test
