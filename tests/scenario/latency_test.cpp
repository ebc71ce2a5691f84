// What hides a ping: input delay, the relay of rivals' input, running ahead, and holding back what is
// uncertain.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

#include <numeric>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* two_lanes = "########\n#S_____#\n########\n#S_____#\n########\nE#######\n@600@Lanes@";

double delay_ms(const SimClient& sim_client) {
    return sim_client.client.input_delay() / 1ms;
}

TEST(InputDelay, FollowsThePingTooSlowlyToBeNoticedUnlessItIsTurnedOff) {
    SimHarness sim{config_for({two_lanes})};
    sim.conditions.round_trip = 40ms;
    SimClient& ada = sim.join();
    sim.run(6s);
    EXPECT_NEAR(delay_ms(ada), 0, 0.01);

    double last = 0;
    ada.on_frame = [&] {
        EXPECT_NEAR(delay_ms(ada), last, 0.4);
        last = delay_ms(ada);
    };
    sim.conditions.round_trip = 80ms;
    sim.run(6s);
    EXPECT_NEAR(last, 33, 6);
    sim.conditions.round_trip = 250ms;
    sim.run(6s);
    EXPECT_NEAR(last, 50, 0.01);
    ada.client.set_input_delay(Ticks{});
    sim.run(3s);
    EXPECT_NEAR(last, 0, 0.01);
}

TEST(InputDelay, HoldsBackTheMotionButNotThePress) {
    SimHarness sim{config_for({two_lanes})};
    SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    const Vec before = ada.client.poses()[0].position;
    ada.input[0] = steering(100, 0);
    ASSERT_TRUE(sim.run_until([&, due = ada.next_frame] { return ada.next_frame != due; }));
    EXPECT_EQ(ada.client.poses()[0].pressed, ada.input[0]);
    EXPECT_EQ(ada.client.poses()[0].position, before);
    sim.run(51ms);
    EXPECT_GT(ada.client.poses()[0].position.x, before.x);
}

/// Two players whose sticks never rest, in lanes side by side.
class Relaying : public testing::Test {
protected:
    void start(Time adas_ping, Time bobs_ping) {
        for (const auto& [player, ping] : {std::pair{&ada, adas_ping}, {&bob, bobs_ping}}) {
            player->conditions = {ping};
            player->before_frame = [this, one = player] {
                one->input[0] = steering(random.between(-50, 50), 0);
            };
        }
        sim.run(12s);
    }
    /// Returns the mean of the last four seconds.
    static double window_ms(const SimClient& player) {
        const auto& samples = player.client.history().samples();
        return std::accumulate(
            samples.end() - 40, samples.end(), 0.0,
            [](double sum, const NetSample& sample) { return sum + sample.unknown_window_ms / 40; });
    }

    ServerConfig config = config_for({two_lanes});
    SimHarness sim{config};
    Random random{1};
    SimClient& ada = sim.join();
    SimClient& bob = sim.join({"Bob"});
};

TEST_F(Relaying, LeavesLittleMoreToGuessThanThePingWithoutTheDelay) {
    start(150ms, 150ms);
    EXPECT_NEAR(window_ms(ada), 110, 10);
    EXPECT_EQ(sim.server().counters().relay_clients, 2);
}

TEST_F(Relaying, IsSentToNobodyAtALowPing) {
    start(30ms, 30ms);
    EXPECT_EQ(sim.server().counters().relay_clients, 0);
    EXPECT_LT(ada.client.history().samples().back().bytes_in_per_s, 2000);
}

TEST_F(Relaying, GivesASlowAndAFastPlayerAboutAsMuchToGuessAndOnlyTheSlowOneADelay) {
    start(150ms, 30ms);
    EXPECT_NEAR(window_ms(ada), 75, 12);
    EXPECT_NEAR(window_ms(bob), 75, 12);
    EXPECT_NEAR(delay_ms(bob), 0, 0.01);
}

TEST(RelayingOnAShortUplink, IsShedWhileSnapshotsGoOn) {
    ServerConfig config =
        config_for({"########\n#S____S#\n#______#\n#S____S#\n########\nE#######\n@600@Pen@"});
    config.arenas = 4;
    config.players_per_arena = 4;
    config.uplink_mbits = 1;
    SimHarness sim{config};
    std::vector<SimClient*> players;
    for (std::uint64_t number = 0; number < 16; ++number) {
        players.emplace_back(&sim.join({std::to_string(number)}))->driver.emplace(number);
    }
    sim.run(7s);
    const TrafficCounter before = sim.server().counters().sent;
    const std::uint64_t snapshots = players.back()->client.counters().snapshots;
    sim.run(4s);
    const ServerCounters& counters = sim.server().counters();
    EXPECT_LT(counters.sent.bytes - before.bytes + 28 * (counters.sent.datagrams - before.datagrams),
              4 * 135'000);
    EXPECT_GT(counters.relay_clients, 0);
    EXPECT_EQ(players.back()->client.counters().snapshots - snapshots, 100);
}

class Uncertain : public testing::Test {
protected:
    /// Counts the frames in which Ada's screen has a marble falling, and the falls that it announces.
    void watch(const SimClient& faller) {
        ada.on_frame = [this, slot = faller.slot()] {
            frames_falling += ada.client.poses()[slot].state == MarbleState::Falling ? 1 : 0;
            frames_predicted_falling +=
                ada.world().predicted().world.marbles[slot].state == MarbleState::Falling ? 1 : 0;
            falls += std::ranges::count(ada.world().events(), EventKind::Fall, &Event::kind);
        };
    }
    bool server_has_falling(const SimClient& player) const {
        return sim.round().world.marbles[player.slot()].state == MarbleState::Falling;
    }

    SimHarness sim{config_for({"######\n#S_...\n######\n#S_...\n######\nE#####\n@600@Ledges@"})};
    SimClient& ada = sim.join();
    int frames_falling = 0;
    int frames_predicted_falling = 0;
    std::ptrdiff_t falls = 0;
};

TEST_F(Uncertain, AFallThatARivalHasAvoidedIsNeverShownAndOneThatTheyHaveNotIsShownOnce) {
    sim.conditions.round_trip = 400ms;
    SimClient& bob = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return bob.sees(Phase::Playing); }));
    watch(bob);
    bob.input[0] = steering(15, 0);
    ASSERT_TRUE(
        sim.run_until([&] { return bob.world().predicted().world.marbles[bob.slot()].position.x > 84_px; }));
    bob.input[0] = steering(-100, 0);
    ASSERT_FALSE(sim.run_until([&] { return server_has_falling(bob); }, 2s));
    EXPECT_GT(frames_predicted_falling, 0);
    EXPECT_EQ(std::pair(frames_falling, falls), std::pair(0, std::ptrdiff_t{0}));

    bob.input[0] = steering(100, 0);
    ASSERT_TRUE(sim.run_until([&] { return server_has_falling(bob); }));
    sim.run(500ms);
    EXPECT_GT(frames_falling, 0);
    EXPECT_EQ(falls, 1);
}

TEST_F(Uncertain, AnOwnFallWithNobodyNearIsShownAtOnce) {
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    watch(ada);
    ada.input[0] = steering(100, 0);
    ASSERT_TRUE(sim.run_until([&] { return frames_predicted_falling > 0; }));
    EXPECT_EQ(std::pair(frames_falling, falls), std::pair(1, std::ptrdiff_t{1}));
}

} // namespace
} // namespace marble::test
