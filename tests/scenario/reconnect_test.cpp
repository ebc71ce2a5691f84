// What goes wrong with networks and machines, and how play comes back by itself.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* pen = "##########\n#So______#\n#________#\n##########\nE#########\n@900@Pen@";

ClientConfig ada_config() {
    return {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .identity = Secret{1}};
}

class Recovery : public testing::Test {
protected:
    void SetUp() override {
        ada.input[0] = steering(100, 0);
        ASSERT_TRUE(sim.run_until([&] { return sim.round().players[0].score == 10; }));
    }

    /// With restless input: none of it is late, and the clock is no further ahead than it needs to be.
    void expect_smooth_play(SimClient& sim_client) {
        sim_client.on_frame = [&] {
            sim_client.input[0] = steering(static_cast<int>(sim.now() / 10ms % 100), 0);
        };
        sim.run(1s);
        const ClientCounters before = sim_client.client.counters();
        sim.run(2s);
        EXPECT_EQ(sim_client.failure(), "");
        EXPECT_FALSE(sim_client.client.connection().reconnecting());
        EXPECT_EQ(sim_client.client.counters().ticks_guessed, before.ticks_guessed);
        EXPECT_NEAR(static_cast<double>(sim_client.client.counters().ticks_played - before.ticks_played), 200,
                    6);
        EXPECT_LT(sim_client.world().predicted().tick - sim.round().tick, 130ms);
        EXPECT_EQ(sim_client.client.counters().desyncs, 0);
    }

    void expect_place_and_score_kept(SimClient& sim_client) {
        expect_smooth_play(sim_client);
        EXPECT_THAT(names(sim), ElementsAre("Ada"));
        EXPECT_EQ(sim_client.world().confirmed().players[sim_client.slot()].score, 10);
        EXPECT_GT(sim_client.world().confirmed().world.marbles[sim_client.slot()].position.x, 100_px);
    }

    /// Without rule options the gem gives points, which is the score that is to be kept.
    SimHarness sim{config_for({pen}, 0, {})};
    SimClient& ada = sim.join(ada_config());
};

TEST_F(Recovery, PlayGoesOnWhenThePortOrTheAddressChanges) {
    for (const Address moved : {Address{ada.address.ip, 2}, Address{{7}, 7}}) {
        const std::uint64_t snapshots = ada.client.counters().snapshots;
        ada.address = moved;
        sim.run(1s);
        EXPECT_GE(ada.client.counters().snapshots - snapshots, 19);
    }
    EXPECT_EQ(ada.client.connection().sessions(), 1);
    EXPECT_EQ(ada.client.counters().ticks_guessed, 0);
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, AMinuteWithoutNetworkCostsNeitherPlaceNorScore) {
    ada.unplugged = true;
    Time last_hello = sim.now() + 1s;
    sim.on_send = [&](const Address& from, const Datagram& sent) {
        if (from == ada.address && read_connectionless(sent.bytes)) {
            EXPECT_LT(sim.now() - std::exchange(last_hello, sim.now()), 1s);
        }
    };
    sim.run(60s);
    EXPECT_LT(sim.now() - last_hello, 1s);
    EXPECT_TRUE(ada.client.connection().reconnecting());
    EXPECT_FALSE(sim.arena().status().players.at(0).connected);

    ada.unplugged = false;
    ada.address = {{7}, 7};
    EXPECT_TRUE(sim.run_until([&] { return !ada.client.connection().reconnecting(); }, 500ms));
    sim.run(1s);
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, AfterLongerBothSidesGiveUpAndTheClientSaysWhy) {
    ada.unplugged = true;
    sim.run(seat_kept_for + 1s);
    EXPECT_THAT(names(sim), IsEmpty());
    EXPECT_THAT(ada.failure(), HasSubstr("has not answered for 70 s"));
}

TEST_F(Recovery, AClientThatCrashedGetsItsPlaceAndScoreBack) {
    ada.suspended = true;
    sim.run(60s);
    SimClient& restarted = sim.join(ada_config());
    sim.run(1s);
    expect_place_and_score_kept(restarted);
}

TEST_F(Recovery, AKeptSeatIsNotGivenToANewcomerButItsOwnerGetsIntoAFullServer) {
    ServerConfig config = config_for({pen});
    config.players_per_arena = 1;
    SimHarness small{config};
    SimClient& first = small.join(ada_config());
    small.run(1s);
    first.suspended = true;
    const SimClient& newcomer = small.join({"Bob"});
    small.run(3s);
    const SimClient& again = small.join(ada_config());
    small.run(1s);
    EXPECT_THAT(newcomer.failure(), HasSubstr("is full"));
    EXPECT_NE(again.client.world(), nullptr);
}

TEST_F(Recovery, TwoMachinesWithOneIdentityDoNotFightOverTheSeat) {
    SimClient& twin = sim.join(ada_config());
    sim.run(5s);
    EXPECT_THAT(ada.failure(), HasSubstr("same identity"));
    expect_place_and_score_kept(twin);
}

TEST_F(Recovery, AServerThatCrashedAndCameBackIsJoinedAgain) {
    sim.restart_server();
    sim.run(3s);
    EXPECT_EQ(ada.client.connection().sessions(), 2);
    expect_smooth_play(ada);
}

TEST_F(Recovery, AServerThatComesBackWithAnotherKeyIsNotJoinedAgain) {
    sim.restart_server(Secret{9});
    sim.run(3s);
    EXPECT_THAT(ada.failure(), HasSubstr("another key"));
    EXPECT_THAT(names(sim), IsEmpty());
}

TEST_F(Recovery, AJoinThatIsRefusedLeavesTheSessionAndTheSeatAsTheyWere) {
    ClientConfig mistyped = ada_config();
    mistyped.arena.code = "BCDFGH";
    const SimClient& refused = sim.join(mistyped);
    sim.run(1s);
    EXPECT_THAT(refused.failure(), HasSubstr("no arena with the code"));
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, APartyThatHasGrownCountsItsOldSeatsAsFreeAndKeepsThemIfItIsTooLarge) {
    ServerConfig config = config_for({pen});
    config.players_per_arena = 2;
    SimHarness small{config};
    for (const std::vector<std::string>& party :
         {std::vector<std::string>{"a"}, {"a", "b"}, {"a", "b", "c"}}) {
        ClientConfig grown = ada_config();
        grown.names = party;
        small.join(grown);
        small.run(1s);
    }
    EXPECT_THAT(names(small), ElementsAre("a", "b"));
}

TEST_F(Recovery, ASuspendedLaptopWakesWithoutABurst) {
    for (const Time sleep : {3s, 50s}) {
        ada.suspended = true;
        sim.run(sleep);
        ada.suspended = false;
        int sent = 0;
        sim.on_send = [&](const Address& from, const Datagram& /*sent*/) {
            sent += from == ada.address ? 1 : 0;
        };
        sim.run(1s);
        sim.on_send = nullptr;
        EXPECT_LE(sent, 62);
        expect_place_and_score_kept(ada);
    }
}

TEST_F(Recovery, ALaptopThatSleptTooLongJoinsAfresh) {
    ada.suspended = true;
    sim.run(200s);
    ada.suspended = false;
    sim.run(3s);
    EXPECT_EQ(ada.client.counters().fresh_starts, 2);
    expect_smooth_play(ada);
}

TEST_F(Recovery, AStalledServerIsFollowedAgain) {
    for (const Time stall : {300ms, 3000ms, 30'000ms}) {
        sim.server_stalled = true;
        sim.run(stall);
        sim.server_stalled = false;
        sim.run(5s);
        expect_place_and_score_kept(ada);
    }
}

TEST_F(Recovery, AClockThatRunsTwoPercentFastOrSlowIsSteered) {
    for (const int error : {20, -20}) {
        SimHarness drifting{config_for({pen})};
        SimClient& sim_client = drifting.join();
        sim_client.clock_error = error;
        drifting.run(5s);
        const ClientCounters before = sim_client.client.counters();
        Tick last = sim_client.world().predicted().tick;
        sim_client.on_frame = [&] {
            sim_client.input[0] = steering(static_cast<int>(drifting.now() / 10ms % 100), 0);
            const Tick tick = sim_client.world().predicted().tick;
            ASSERT_THAT((tick - std::exchange(last, tick)).count(), testing::AnyOf(1, 2));
            ASSERT_LT(tick - drifting.round().tick, 150ms);
        };
        drifting.run(60s);
        EXPECT_EQ(sim_client.client.counters().ticks_guessed, before.ticks_guessed) << error;
    }
}

TEST_F(Recovery, APingThatChangesIsFollowed) {
    sim.conditions.round_trip = 400ms;
    sim.run(10s);
    sim.conditions.round_trip = 100ms;
    sim.run(10s);
    expect_place_and_score_kept(ada);
}

} // namespace
} // namespace marble::test
