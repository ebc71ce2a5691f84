// Prediction, interpolation and whole rounds, on virtual time.
#include "tests/support/physics_fixture.h"
#include "tests/support/servers.h"

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr const char* playground = "############\n"
                                   "#S_o__==>>_#\n"
                                   "#__#__==_o.#\n"
                                   "#~~_C____<_#\n"
                                   "######.#####\n"
                                   "#E##########\n"
                                   "---\n[[line]]\npoints = [[150, 32], [250, 60]]\nbounce = 0";

std::string long_lanes() {
    const std::string lane = "S" + std::string(200, '_') + "E\n";
    return lane + std::string(202, '#') + '\n' + lane;
}

TEST(Playing, ALonePlayersPredictionIsTheServersStateBitForBit) {
    SimHarness sim{config_for({playground})};
    SimClient& ada = sim.join();
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Countdown); }));

    std::map<std::uint32_t, Round> predicted;
    Random random{1};
    ada.on_frame = [&] {
        predicted.try_emplace(ada.world().predicted().tick.count, ada.world().predicted());
        if (random.percent(10)) {
            ada.input[0] = steering(random.between(-80, 100), random.between(-100, 100));
        }
    };
    int compared = 0;
    bool fell = false;
    sim.on_tick = [&] {
        if (const auto guess = predicted.extract(sim.round().tick.count)) {
            ASSERT_EQ(guess.mapped(), sim.round());
            ++compared;
            fell = fell || sim.round().world.marbles[0].state == MarbleState::Falling;
        }
    };
    sim.run(40s);
    EXPECT_GT(compared, 2300);
    EXPECT_TRUE(fell);
    EXPECT_GT(sim.round().players[0].gems, 0);
    EXPECT_EQ(ada.client.counters().desyncs, 0);
    EXPECT_NEAR(FractionalTicks{ada.client.connection().rtt().estimate().value_or(0s)}.count(), 11.5, 1.5);
}

TEST(Playing, AtALowPingAKeyPressMovesTheMarbleInTheNextFrameAtAnyFrameRate) {
    for (const Time frame_time : {33ms, 16ms, 4ms}) {
        SimHarness sim{config_for({playground})};
        sim.frame_time = frame_time;
        sim.conditions.round_trip = 20ms;
        SimClient& ada = sim.join();
        ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
        const Vec before = ada.client.poses()[0].position;
        ada.input[0] = steering(100, 0);
        ASSERT_TRUE(sim.run_until([&, due = ada.next_frame] { return ada.next_frame != due; }));
        EXPECT_GT(ada.client.poses()[0].position.x, before.x);
        EXPECT_EQ(sim.round().world.marbles[0].position, before) << "the server cannot know yet";
    }
}

TEST(Playing, AFarRivalIsDrawnSmoothlyAndALittleInThePast) {
    SimHarness sim{config_for({long_lanes()})};
    sim.conditions.jitter = 10ms;
    sim.frame_time = 16ms;
    SimClient& ada = sim.join();
    SimClient& bob = sim.join({"Bob"});
    bob.input[0] = steering(30, 0);
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    sim.run(6s);

    const auto drawn_x = [&] { return in_px(ada.client.poses()[bob.slot()].position).x; };
    double last = drawn_x();
    int frames = 0;
    ada.on_frame = [&] {
        const Marble& real = sim.round().world.marbles[bob.slot()];
        const double speed = in_px(real.velocity).x;
        EXPECT_NEAR(drawn_x() - last, speed * 1.6, speed * 0.3);
        EXPECT_NEAR((in_px(real.position).x - drawn_x()) / speed, 16, 4);
        last = drawn_x();
        ada.unplugged = frames % 50 < 2; // That loses one snapshot at most.
        ++frames;
    };
    sim.run(4s);
    EXPECT_EQ(frames, 250);
}

TEST(Playing, ABumpThatWasNotForeseenIsCorrectedWithoutAJump) {
    SimHarness sim{config_for({"############\n#S_S_______#\n############\nE###########"})};
    sim.conditions.round_trip = 300ms;
    SimClient& ada = sim.join();
    sim.run(500ms);
    SimClient& bob = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return bob.sees(Phase::Playing); }));

    Vec drawn = bob.client.poses()[bob.slot()].position;
    Vec predicted = drawn;
    double largest_drawn_step = 0;
    double largest_predicted_step = 0;
    bob.on_frame = [&] {
        const Vec now_drawn = bob.client.poses()[bob.slot()].position;
        const Vec now_predicted = bob.world().predicted().world.marbles[bob.slot()].position;
        largest_drawn_step =
            std::max(largest_drawn_step, distance(std::exchange(drawn, now_drawn), now_drawn));
        largest_predicted_step = std::max(largest_predicted_step,
                                          distance(std::exchange(predicted, now_predicted), now_predicted));
    };
    ada.input[0] = {100, 0, true};
    sim.run(400ms);
    ada.input[0] = {};
    sim.run(10s);
    EXPECT_GT(largest_predicted_step, 10);
    EXPECT_LT(largest_drawn_step, largest_predicted_step * 0.7);
    EXPECT_EQ(drawn, sim.round().world.marbles[bob.slot()].position);
}

TEST(Playing, RoundsFollowTheRotationOverABadNetwork) {
    SimHarness sim{config_for({"S___o___E\n@20@One@", "S_\n__\n_E\n@20@Two@"}, 3)};
    sim.conditions.jitter = 20ms;
    sim.conditions.loss_percent = 15;
    SimClient& ada = sim.join();
    ada.driver.emplace(1);
    for (const char* name : {"One", "Two", "One"}) {
        ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
        EXPECT_EQ(ada.world().setup().level->name, name);
        ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Results); }));
        EXPECT_GE(ada.world().confirmed().players[ada.slot()].score, 100);
        EXPECT_EQ(ada.world().confirmed().world, sim.round().world);
    }
    EXPECT_EQ(ada.client.counters().desyncs, 0);
}

TEST(Playing, SeveralPlayersOnOneClientEachSteerTheirOwnMarble) {
    SimHarness sim{config_for({long_lanes()})};
    SimClient& couch = sim.join({"Ada", "Bob"});
    couch.input = {steering(20, 0), steering(100, 0)};
    ASSERT_TRUE(sim.run_until([&] { return couch.sees(Phase::Playing); }));
    sim.run(1s);
    EXPECT_EQ(sim.round().players[0].input, couch.input[0]);
    EXPECT_EQ(sim.round().players[1].input, couch.input[1]);
    EXPECT_EQ(couch.client.seat(1).name, "Bob");
}

TEST(Playing, ASilentPlayersMarbleLetsGo) {
    SimHarness sim{config_for({long_lanes()})};
    SimClient& ada = sim.join();
    ada.input[0] = steering(100, 0);
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));
    ada.unplugged = true;
    sim.run(250ms);
    EXPECT_EQ(sim.round().players[0].input, ada.input[0]);
    sim.run(200ms);
    EXPECT_EQ(sim.round().players[0].input, Input{});
}

TEST(Playing, AfterALongPauseTheServerCatchesUpOnlyALittle) {
    SimHarness sim{config_for({playground})};
    sim.join();
    sim.run(1s);
    const Tick before = sim.round().tick;
    sim.server_stalled = true;
    sim.run(30s);
    sim.server_stalled = false;
    sim.run(1ms);
    EXPECT_EQ(sim.round().tick - before, Server::max_catch_up);
    EXPECT_EQ(sim.server().counters().ticks_skipped, 2990);
    EXPECT_EQ(sim.server().counters().overruns, 9);
    sim.run(1s);
    EXPECT_EQ(sim.round().tick - before, Server::max_catch_up + 1s);
}

TEST(Playing, ABumpIsShownAtOnceAndOnlyOnce) {
    SimHarness sim{config_for(
        {"####################\n#S_____S___________#\n####################\nE###################"})};
    sim.conditions = {200ms, 20ms, 5};
    SimClient& ada = sim.join();
    sim.run(1s);
    SimClient& bob = sim.join({"Bob"});
    ASSERT_TRUE(sim.run_until([&] { return ada.sees(Phase::Playing); }));

    std::vector<Time> shown_to_ada;
    int shown_to_bob = 0;
    const auto is_marble_bump = [](const Event& bump) { return bump.kind == EventKind::MarbleBump; };
    ada.on_frame = [&] {
        shown_to_ada.insert(
            shown_to_ada.end(),
            static_cast<std::size_t>(std::ranges::count_if(ada.world().events(), is_marble_bump)), sim.now());
    };
    bob.on_frame = [&] {
        shown_to_bob += static_cast<int>(std::ranges::count_if(bob.world().events(), is_marble_bump));
    };
    ada.input[0] = steering(100, 0);
    sim.run(500ms);
    ada.input[0] = {};
    ASSERT_TRUE(sim.run_until([&] { return sim.round().world.marbles[1].velocity != Vec{}; }));
    const Time on_the_server = sim.now();
    sim.run(700ms);
    ASSERT_EQ(shown_to_ada.size(), 1);
    EXPECT_LT(shown_to_ada[0], on_the_server);
    EXPECT_EQ(shown_to_bob, 1);
}

TEST(Playing, UnchangedInputIsSentLessOftenAndIsNotCountedAsLate) {
    SimHarness sim{config_for({long_lanes()})};
    SimClient& ada = sim.join();
    ada.input[0] = steering(10, 0);
    sim.run(6s);
    const std::uint64_t before = ada.up.bytes_sent();
    sim.run(10s);
    EXPECT_LT(ada.up.bytes_sent() - before, 10 * 1100);
    EXPECT_EQ(ada.client.counters().ticks_guessed, 0);
    EXPECT_GT(ada.client.counters().ticks_played, 1400);
}

TEST(Playing, TheNetGraphShowsWhatTheNetworkIsDoing) {
    SimHarness sim{config_for({long_lanes()})};
    sim.conditions = {200ms, 30ms, 10};
    const SimClient& ada = sim.join();
    sim.run(30s);
    const auto mean = [&](double NetSample::* value) {
        double sum = 0;
        for (const NetSample& sample : ada.client.history().samples()) {
            sum += sample.*value;
        }
        return sum / NetHistory::length;
    };
    EXPECT_NEAR(mean(&NetSample::ping_ms), 213, 12);
    EXPECT_NEAR(mean(&NetSample::jitter_ms), 18, 8);
    EXPECT_NEAR(mean(&NetSample::loss_percent), 10, 5);
    EXPECT_NEAR(mean(&NetSample::margin_ms), 45, 30);
    EXPECT_NEAR(mean(&NetSample::bytes_out_per_s), static_cast<double>(ada.up.bytes_sent()) / 30, 200);
}

TEST(Prediction, AddsNoDelayOfItsOwnUpTo400MsOfPingButDoesBeyondItsHorizon) {
    for (const int ping_ms : {400, 600}) {
        SimHarness sim{config_for({"#S__#E"})};
        sim.conditions.round_trip = std::chrono::milliseconds{ping_ms};
        const SimClient& ada = sim.join();
        sim.run(std::chrono::seconds{15});
        EXPECT_EQ(ada.client.input_delay() > 51ms, ping_ms > 400) << ping_ms;
    }
}

} // namespace
} // namespace marble::test
