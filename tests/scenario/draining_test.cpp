// How a server stops, and what it has to put on record.
#include "tests/support/servers.h"

#include <gmock/gmock.h>

#include <numeric>

namespace marble {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Draining : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(stage.run_until([&] { return ada.sees(Phase::Playing); }));
    }

    Stage stage{config_for({"#######\n#S___E#\n#S___E#\n#######\n@20@Dash@"})};
    Actor& ada = stage.join(
        {.server_addresses = {}, .server_name = "stage", .names = {"Ada"}, .identity = Secret{0, 1}});
    Actor& bob = stage.join({"Bob"});
};
using Results = Draining;

TEST_F(Draining, TakesNoNewcomersLetsTheRoundEndAndSaysWhy) {
    stage.server().drain(60s, "Back in a minute", stage.now());
    const Actor& late = stage.join({"Cy"});
    stage.run(10s);
    EXPECT_THAT(late.failure(), HasSubstr("about to stop, and takes no new players: Back in a minute"));
    EXPECT_THAT(chat_of(ada.client), HasSubstr("stops after this round, in 60 s at the latest"));
    EXPECT_EQ(ada.failure(), "");

    ASSERT_TRUE(stage.run_until([&] { return !ada.failure().empty(); }, 15s));
    EXPECT_TRUE(ada.sees(Phase::Results));
    EXPECT_THAT(ada.failure(), HasSubstr("has shut down: Back in a minute"));
    EXPECT_TRUE(stage.server().is_idle());
    EXPECT_THAT(stage.reported<RoundResult>(), SizeIs(1));
}

TEST_F(Draining, EndsWithTheGraceTimeWhichASecondCallCannotStretch) {
    stage.server().drain(2s, "", stage.now());
    stage.server().drain(60s, "", stage.now());
    stage.run(1900ms);
    EXPECT_FALSE(stage.server().is_idle());
    stage.run(200ms);
    EXPECT_TRUE(stage.server().is_idle());
    EXPECT_THAT(stage.reported<RoundResult>(), IsEmpty());
}

TEST_F(Draining, DoesNotWaitForPeopleWhoAreAllAway) {
    ada.unplugged = bob.unplugged = true;
    stage.run(2s);
    stage.server().drain(60s, "", stage.now());
    stage.run(20ms);
    EXPECT_TRUE(stage.server().is_idle());
}

TEST_F(Draining, LetsSomeoneWhoCrashedComeBackToTheirSeat) {
    stage.server().drain(60s, "", stage.now());
    ada.suspended = true;
    const Actor& again = stage.join(ada.client.link().config());
    EXPECT_TRUE(stage.run_until([&] { return again.sees(Phase::Playing); }, 2s));
}

TEST_F(Results, AFinishIsReportedInItsOwnTickSoThatAStopCannotLoseIt) {
    ada.input[0] = steering(127, 0);
    const Slot slot = ada.slot();
    ASSERT_TRUE(stage.run_until([&] { return stage.round().players[slot].finish_time.has_value(); }));
    const std::vector<FinishTime> finishes = stage.reported<FinishTime>();
    ASSERT_THAT(finishes, SizeIs(1));
    EXPECT_EQ(finishes[0].time, stage.round().players[slot].finish_time);
    EXPECT_EQ(finishes[0].who.identity, (KeyPair{Secret{0, 1}}.public_key));
    EXPECT_EQ(finishes[0].course.level_name, "Dash");

    ASSERT_TRUE(stage.run_until([&] { return !stage.reported<RoundResult>().empty(); }));
    const std::vector<Placing> placings = stage.reported<RoundResult>()[0].placings;
    ASSERT_THAT(placings, SizeIs(2));
    EXPECT_EQ(std::tuple(placings[0].who.name, placings[0].place, placings[0].won),
              std::tuple("Ada", 1, true));
    EXPECT_EQ(std::tuple(placings[1].who.name, placings[1].place, placings[1].won),
              std::tuple("Bob", 2, false));
    EXPECT_THAT(stage.reported<FinishTime>(), SizeIs(1));
}

TEST_F(Results, ALeaderboardIsShownOnlyOnItsOwnCourse) {
    Course course = stage.reported<LeaderboardWanted>().at(0).course;
    stage.server().show(course, {"Dash", "race", {{"Zoe\n", Ticks{123}}}});
    course.tuning.thrust = 0.2_px;
    stage.server().show(course, {"Dash", "race", {{"Other", Ticks{1}}}});
    const Actor& cy = stage.join({"Cy"});
    stage.run(2s);
    for (const Actor* actor : {&std::as_const(ada), &cy}) {
        EXPECT_EQ(actor->client.company().leaderboard().value_or(Leaderboard{}).leaders.at(0).name, "Zoe");
    }
}

TEST_F(Results, LossAndPingAreCounted) {
    stage.conditions.loss_percent = 20;
    const ServerCounters before = stage.server().counters();
    stage.run(60s);
    const ServerCounters& after = stage.server().counters();
    EXPECT_NEAR(static_cast<double>(after.packets_lost) /
                    static_cast<double>(after.packets_expected - before.packets_expected),
                0.2, 0.05);
    const std::uint64_t samples =
        std::accumulate(after.ping.counts.begin(), after.ping.counts.end(), std::uint64_t{0});
    EXPECT_NEAR(static_cast<double>(samples), 2 * 64, 6);
    EXPECT_NEAR(static_cast<double>(after.ping.sum / 1ms) / static_cast<double>(samples), 110, 20);
}

} // namespace
} // namespace marble
