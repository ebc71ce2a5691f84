// Hundreds of seeded stories of a bad network, and the figures that are promised for a crowded one.
#include "tests/support/servers.h"
#include "tools/commands/commands.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr int seeds_per_batch = 30;

ClientConfig config_of(std::size_t player) {
    return {.server_addresses = {},
            .server_name = "stage",
            .names = {std::to_string(player)},
            .identity = Secret{static_cast<std::uint8_t>(8 * player + 8)}};
}

void strike(SimHarness& sim, std::vector<SimClient*>& sim_clients, Random& random) {
    const std::size_t player = random.next() % sim_clients.size();
    SimClient& sim_client = *sim_clients[player];
    const Time lasts = 1ms * random.between(100, 3000);
    const auto for_a_while = [&](bool& fault) {
        fault = true;
        sim.run(lasts);
        fault = false;
    };
    switch (random.between(0, 5)) {
    case 0:
        return for_a_while(sim_client.unplugged);
    case 1:
        return for_a_while(sim_client.suspended);
    case 2:
        return for_a_while(sim.server_stalled);
    case 3:
        ++sim_client.address.port;
        return sim.run(lasts);
    case 4:
        sim_client.suspended = true;
        sim.run(lasts);
        sim_clients[player] = &sim.join(config_of(player));
        sim_clients[player]->driver.emplace(random.next());
        return;
    default:
        sim.conditions.round_trip = 1ms * random.between(0, 400);
        return sim.run(lasts);
    }
}

/// Plays a random story of faults, and returns an empty text if all ends well.
std::string play_story(const ServerConfig& config, std::uint64_t seed) {
    Random random{seed};
    SimHarness sim{config, seed};
    sim.frame_time = 1ms * random.between(10, 40);
    sim.conditions = {1ms * random.between(0, 400), 1ms * random.between(0, 60), 1.0 * random.between(0, 25),
                      1.0 * random.between(0, 20)};
    std::vector<SimClient*> sim_clients;
    for (std::size_t player = 0; player < 2; ++player) {
        sim_clients.push_back(&sim.join(config_of(player)));
        sim_clients.back()->driver.emplace(random.next(),
                                           random.percent(50) ? InputStyle::Keys : InputStyle::Stick);
        sim_clients.back()->clock_error = random.between(-20, 20);
    }
    sim.run(1ms * random.between(0, 6000));
    strike(sim, sim_clients, random);
    strike(sim, sim_clients, random);

    // However it went, everyone ends up in their one seat, seeing the server's round, and on time.
    for (const SimClient* sim_client : sim_clients) {
        const auto in_step = [&, played = sim_client->client.counters().ticks_played] {
            const ClientWorld* game = sim_client->client.world();
            return game != nullptr && sim_client->client.counters().ticks_played > played + 50 &&
                   sim.round().tick - game->confirmed().tick < 500ms &&
                   game->predicted().tick > sim.round().tick;
        };
        if (!sim.run_until(in_step, 20s) || sim_client->client.counters().desyncs > 0) {
            return "a client is out of step. " + sim_client->failure();
        }
    }
    const auto newcomers = std::ranges::count_if(
        sim.reported<LogLine>(), [](const LogLine& line) { return line.message == "player joined"; });
    return newcomers == std::ssize(sim_clients) ? "" : "someone lost their seat, or has two";
}

class Faults : public testing::TestWithParam<int> {};

TEST_P(Faults, NeverCostASeatOrCauseADesync) {
    ServerConfig config =
        config_for({"#######\n#S_o_.#\n#__o_E#\n#######\n@3@One@", "S_~\n._C\nE_o\n@4@Two@"});
    config.players_per_arena = 3;
    for (int seed = GetParam() * seeds_per_batch; seed < (GetParam() + 1) * seeds_per_batch; ++seed) {
        EXPECT_EQ(play_story(config, static_cast<std::uint64_t>(seed)), "") << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Faults, testing::Range(0, 10));

NetStats stats_of(const NetsimOptions& options) {
    const auto stats = simulate(options);
    return stats ? stats->usual : throw std::runtime_error{stats.error().message};
}

TEST(NetStats, InAScrumAt150MsBumpsAreTrueAndPredictionBeatsInterpolation) {
    const NetStats predicted = stats_of({.seconds = 9});
    EXPECT_LT(predicted.own_error.percentile(95).value_or(999), 5);
    EXPECT_LT(predicted.rival_error.percentile(95).value_or(999), 13);
    EXPECT_GT(predicted.bumps.hard, 20);
    EXPECT_LT(predicted.bumps.shown * 100, predicted.bumps.real * 115);
    EXPECT_LE(predicted.bumps.hard_missed * 50, predicted.bumps.hard);
    EXPECT_LT(predicted.own_error.percentile(95).value_or(999) * 4,
              stats_of({.seconds = 7, .interpolate_rivals = true}).own_error.percentile(95));
}

TEST(Netsim, SumoAndFootballStayInStepAndWithinTheBudgetsForBytesAndLateInput) {
    for (const char* level : {"the-ring", "stadium"}) {
        SCOPED_TRACE(level);
        const NetStats stats = stats_of({.seconds = 12, .level = level});
        EXPECT_EQ(stats.desyncs, 0);
        EXPECT_EQ(stats.dropped, 0);
        const auto seconds = static_cast<std::uint64_t>(stats.in_play.time / 1s);
        EXPECT_LT(stats.in_play.down / seconds, 10'500);
        EXPECT_LT(stats.in_play.up / seconds, 4000);
        EXPECT_LT(stats.ticks_guessed * 100, stats.ticks_played * 2);
        EXPECT_GT(stats.falls.shown + stats.pick_ups.shown, 10);
        EXPECT_EQ(stats.falls.phantoms + stats.pick_ups.phantoms, 0);
    }
}

TEST(EventMatcher, CountsPhantomsAndMissedHardBumpsOneToOne) {
    const auto bump = [](Slot other, Fixed speed) {
        return Event{EventKind::MarbleBump, 0, {}, speed, other};
    };
    EventMatcher matcher{Ticks{10}, Ticks{25}};
    matcher.note_real(bump(1, 2_px), {100});
    matcher.note_real(bump(1, 2_px), {110});
    matcher.note_real(bump(2, 2_px), {110});
    matcher.note_real(bump(3, 1_px), {110});
    matcher.note_shown(bump(1, 1_px), {95});
    matcher.note_shown(bump(1, 1_px), {115});
    matcher.note_shown(bump(2, 2_px), {140});
    MatchCounts counts;
    matcher.settle({200}, counts);
    EXPECT_EQ(std::tuple(counts.real, counts.hard, counts.hard_missed, counts.shown, counts.phantoms),
              std::tuple(3, 2, 1, 3, 2));
}

TEST(Netsim, ALonePlayersDashesAndTheBallArePredictedExactly) {
    const NetStats stats = stats_of({.players = 1, .seconds = 20, .conditions = {150ms}, .level = "stadium"});
    EXPECT_GT(stats.bumps.real, 2);
    EXPECT_EQ(stats.own_error.percentile(99), 0);
    EXPECT_EQ(stats.rival_error.percentile(95), 0);
}

} // namespace
} // namespace marble::test
