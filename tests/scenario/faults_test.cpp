// Hundreds of seeded stories of a bad network, and the figures that are promised for a crowded one.
#include "tests/support/servers.h"
#include "tools/netsim.h"

#include <gtest/gtest.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr int seeds_per_batch = 30;

ClientConfig config_of(std::size_t player) {
    return {.server_addresses = {},
            .server_name = "stage",
            .names = {std::to_string(player)},
            .identity = Secret{static_cast<std::uint8_t>(8 * player + 8)}};
}

void strike(Stage& stage, std::vector<Actor*>& actors, Random& random) {
    const std::size_t player = random.next() % actors.size();
    Actor& actor = *actors[player];
    const Time lasts = 1ms * random.between(100, 3000);
    const auto for_a_while = [&](bool& fault) {
        fault = true;
        stage.run(lasts);
        fault = false;
    };
    switch (random.between(0, 5)) {
    case 0:
        return for_a_while(actor.unplugged);
    case 1:
        return for_a_while(actor.suspended);
    case 2:
        return for_a_while(stage.server_stalled);
    case 3:
        ++actor.address.port;
        return stage.run(lasts);
    case 4:
        actor.suspended = true;
        stage.run(lasts);
        actors[player] = &stage.join(config_of(player));
        actors[player]->pilot.emplace(random.next());
        return;
    default:
        stage.conditions.round_trip = 1ms * random.between(0, 400);
        return stage.run(lasts);
    }
}

/// Empty if all ends well.
std::string play_story(const ServerConfig& config, std::uint64_t seed) {
    Random random{seed};
    Stage stage{config, seed};
    stage.frame_time = 1ms * random.between(10, 40);
    stage.conditions = {1ms * random.between(0, 400), 1ms * random.between(0, 60),
                        1.0 * random.between(0, 25), 1.0 * random.between(0, 20)};
    std::vector<Actor*> actors;
    for (std::size_t player = 0; player < 2; ++player) {
        actors.push_back(&stage.join(config_of(player)));
        actors.back()->pilot.emplace(random.next(), random.percent(50) ? Hands::Keys : Hands::Stick);
        actors.back()->clock_error = random.between(-20, 20);
    }
    stage.run(1ms * random.between(0, 6000));
    strike(stage, actors, random);
    strike(stage, actors, random);

    // However it went, everyone ends up in their one seat, seeing the server's round, and on time.
    for (const Actor* actor : actors) {
        const auto in_step = [&, played = actor->client.counters().ticks_played] {
            const Game* game = actor->client.game();
            return game != nullptr && actor->client.counters().ticks_played > played + 50 &&
                   stage.round().tick - game->confirmed().tick < 500ms &&
                   game->predicted().tick > stage.round().tick;
        };
        if (!stage.run_until(in_step, 20s) || actor->client.counters().desyncs > 0) {
            return "a client is out of step. " + actor->failure();
        }
    }
    const auto newcomers = std::ranges::count_if(
        stage.reported<LogLine>(), [](const LogLine& line) { return line.message == "player joined"; });
    return newcomers == std::ssize(actors) ? "" : "someone lost their seat, or has two";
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

TEST(Figures, InAScrumAt150MsTrafficIsWithinBudgetAndPredictionBeatsInterpolation) {
    const auto predicted = simulate({.seconds = 8});
    const auto interpolated = simulate({.seconds = 8, .interpolate_rivals = true});
    ASSERT_TRUE(predicted && interpolated);
    const auto seconds = static_cast<std::uint64_t>(predicted->in_play.time / 1s);
    EXPECT_GT(seconds, 16 * 2);
    EXPECT_LT(predicted->in_play.down / seconds, 5000);
    EXPECT_LT(predicted->in_play.up / seconds, 4000);
    EXPECT_LT(predicted->ticks_guessed * 100, predicted->ticks_played * 2);
    EXPECT_LT(predicted->rival_error.percentile(50).value_or(999) * 4,
              interpolated->rival_error.percentile(50));
    EXPECT_LT(predicted->own_error.percentile(95).value_or(999) * 2, interpolated->own_error.percentile(95));
}

TEST(Netsim, SumoAndFootballStayInStepAndWithinTheBudgetsForBytesAndLateInput) {
    for (const char* level : {"the-ring", "stadium"}) {
        SCOPED_TRACE(level);
        const auto figures = simulate({.seconds = 16, .level = level});
        ASSERT_TRUE(figures);
        EXPECT_EQ(figures->desyncs, 0);
        EXPECT_EQ(figures->dropped, 0);
        const auto seconds = static_cast<std::uint64_t>(figures->in_play.time / 1s);
        EXPECT_LT(figures->in_play.down / seconds, 5000);
        EXPECT_LT(figures->in_play.up / seconds, 4000);
        EXPECT_LT(figures->ticks_guessed * 100, figures->ticks_played * 2);
    }
}

TEST(Netsim, ALonePlayersDashesAndTheBallArePredictedExactly) {
    const auto figures = simulate({.players = 1, .seconds = 20, .conditions = {150ms}, .level = "stadium"});
    ASSERT_TRUE(figures);
    EXPECT_GT(figures->bumps, 2);
    EXPECT_EQ(figures->own_error.percentile(99), 0);
    EXPECT_EQ(figures->rival_error.percentile(95), 0);
}

} // namespace
} // namespace marble
