// What goes wrong with networks and machines, and how play comes back by itself.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble {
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
        ASSERT_TRUE(stage.run_until([&] { return stage.round().players[0].score == 10; }));
    }

    /// With restless input: none of it is late, and the clock is no further ahead than it needs to be.
    void expect_smooth_play(Actor& actor) {
        actor.on_frame = [&] { actor.input[0] = steering(static_cast<int>(stage.now() / 10ms % 100), 0); };
        stage.run(1s);
        const ClientCounters before = actor.client.counters();
        stage.run(2s);
        EXPECT_EQ(actor.failure(), "");
        EXPECT_FALSE(actor.client.link().reconnecting());
        EXPECT_EQ(actor.client.counters().ticks_guessed, before.ticks_guessed);
        EXPECT_NEAR(static_cast<double>(actor.client.counters().ticks_played - before.ticks_played), 200, 6);
        EXPECT_LT(actor.game().predicted().tick - stage.round().tick, 130ms);
        EXPECT_EQ(actor.client.counters().desyncs, 0);
    }

    void expect_place_and_score_kept(Actor& actor) {
        expect_smooth_play(actor);
        EXPECT_THAT(names(stage), ElementsAre("Ada"));
        EXPECT_EQ(actor.game().confirmed().players[actor.slot()].score, 10);
        EXPECT_GT(actor.game().confirmed().world.marbles[actor.slot()].position.x, 100_px);
    }

    Stage stage{config_for({pen})};
    Actor& ada = stage.join(ada_config());
};

TEST_F(Recovery, PlayGoesOnWhenThePortOrTheAddressChanges) {
    for (const Address moved : {Address{ada.address.ip, 2}, Address{{7}, 7}}) {
        const std::uint64_t snapshots = ada.client.counters().snapshots;
        ada.address = moved;
        stage.run(1s);
        EXPECT_GE(ada.client.counters().snapshots - snapshots, 19);
    }
    EXPECT_EQ(ada.client.link().sessions(), 1);
    EXPECT_EQ(ada.client.counters().ticks_guessed, 0);
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, AMinuteWithoutNetworkCostsNeitherPlaceNorScore) {
    ada.unplugged = true;
    Time last_hello = stage.now() + 1s;
    stage.on_send = [&](const Address& from, const Datagram& sent) {
        if (from == ada.address && read_greeting(sent.bytes)) {
            EXPECT_LT(stage.now() - std::exchange(last_hello, stage.now()), 1s);
        }
    };
    stage.run(60s);
    EXPECT_LT(stage.now() - last_hello, 1s);
    EXPECT_TRUE(ada.client.link().reconnecting());
    EXPECT_FALSE(stage.arena().status().players.at(0).connected);

    ada.unplugged = false;
    ada.address = {{7}, 7};
    EXPECT_TRUE(stage.run_until([&] { return !ada.client.link().reconnecting(); }, 500ms));
    stage.run(1s);
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, AfterLongerBothSidesGiveUpAndTheClientSaysWhy) {
    ada.unplugged = true;
    stage.run(seat_kept_for + 1s);
    EXPECT_THAT(names(stage), IsEmpty());
    EXPECT_THAT(ada.failure(), HasSubstr("has not answered for 70 s"));
}

TEST_F(Recovery, AClientThatCrashedGetsItsPlaceAndScoreBack) {
    ada.suspended = true;
    stage.run(60s);
    Actor& restarted = stage.join(ada_config());
    stage.run(1s);
    expect_place_and_score_kept(restarted);
}

TEST_F(Recovery, AKeptSeatIsNotGivenToANewcomerButItsOwnerGetsIntoAFullServer) {
    ServerConfig config = config_for({pen});
    config.players_per_arena = 1;
    Stage small{config};
    Actor& first = small.join(ada_config());
    small.run(1s);
    first.suspended = true;
    const Actor& newcomer = small.join({"Bob"});
    small.run(3s);
    const Actor& again = small.join(ada_config());
    small.run(1s);
    EXPECT_THAT(newcomer.failure(), HasSubstr("is full"));
    EXPECT_NE(again.client.game(), nullptr);
}

TEST_F(Recovery, TwoMachinesWithOneIdentityDoNotFightOverTheSeat) {
    Actor& twin = stage.join(ada_config());
    stage.run(5s);
    EXPECT_THAT(ada.failure(), HasSubstr("same identity"));
    expect_place_and_score_kept(twin);
}

TEST_F(Recovery, AServerThatCrashedAndCameBackIsJoinedAgain) {
    stage.restart_server();
    stage.run(3s);
    EXPECT_EQ(ada.client.link().sessions(), 2);
    expect_smooth_play(ada);
}

TEST_F(Recovery, AServerThatComesBackWithAnotherKeyIsNotJoinedAgain) {
    stage.restart_server(Secret{9});
    stage.run(3s);
    EXPECT_THAT(ada.failure(), HasSubstr("another key"));
    EXPECT_THAT(names(stage), IsEmpty());
}

TEST_F(Recovery, AJoinThatIsRefusedLeavesTheSessionAndTheSeatAsTheyWere) {
    ClientConfig mistyped = ada_config();
    mistyped.arena.code = "BCDFGH";
    const Actor& refused = stage.join(mistyped);
    stage.run(1s);
    EXPECT_THAT(refused.failure(), HasSubstr("no arena with the code"));
    expect_place_and_score_kept(ada);
}

TEST_F(Recovery, APartyThatHasGrownCountsItsOldSeatsAsFreeAndKeepsThemIfItIsTooLarge) {
    ServerConfig config = config_for({pen});
    config.players_per_arena = 2;
    Stage small{config};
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
        stage.run(sleep);
        ada.suspended = false;
        int sent = 0;
        stage.on_send = [&](const Address& from, const Datagram& /*sent*/) {
            sent += from == ada.address ? 1 : 0;
        };
        stage.run(1s);
        stage.on_send = nullptr;
        EXPECT_LE(sent, 62);
        expect_place_and_score_kept(ada);
    }
}

TEST_F(Recovery, ALaptopThatSleptTooLongJoinsAfresh) {
    ada.suspended = true;
    stage.run(200s);
    ada.suspended = false;
    stage.run(3s);
    EXPECT_EQ(ada.client.counters().fresh_starts, 2);
    expect_smooth_play(ada);
}

TEST_F(Recovery, AStalledServerIsFollowedAgain) {
    for (const Time stall : {300ms, 3000ms, 30'000ms}) {
        stage.server_stalled = true;
        stage.run(stall);
        stage.server_stalled = false;
        stage.run(5s);
        expect_place_and_score_kept(ada);
    }
}

TEST_F(Recovery, AClockThatRunsTwoPercentFastOrSlowIsSteered) {
    for (const int error : {20, -20}) {
        Stage drifting{config_for({pen})};
        Actor& actor = drifting.join();
        actor.clock_error = error;
        drifting.run(5s);
        const ClientCounters before = actor.client.counters();
        Tick last = actor.game().predicted().tick;
        actor.on_frame = [&] {
            actor.input[0] = steering(static_cast<int>(drifting.now() / 10ms % 100), 0);
            const Tick tick = actor.game().predicted().tick;
            ASSERT_THAT((tick - std::exchange(last, tick)).count(), testing::AnyOf(1, 2));
            ASSERT_LT(tick - drifting.round().tick, 150ms);
        };
        drifting.run(60s);
        EXPECT_EQ(actor.client.counters().ticks_guessed, before.ticks_guessed) << error;
    }
}

TEST_F(Recovery, APingThatChangesIsFollowed) {
    stage.conditions.round_trip = 400ms;
    stage.run(10s);
    stage.conditions.round_trip = 100ms;
    stage.run(10s);
    expect_place_and_score_kept(ada);
}

} // namespace
} // namespace marble
