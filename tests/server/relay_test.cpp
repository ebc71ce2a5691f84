// Who is relayed input, who runs ahead, and what is shed under load.
#include "server/core/relay_budget.h"
#include "server/core/relay_planner.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using server::plan_relay;
using server::RelayPlan;

TEST(RelayPlanning, SplitsTheDifferenceBetweenTwoAndSparesTheOneAmongMany) {
    EXPECT_EQ(plan_relay(40ms, {40ms, 8, 8}), RelayPlan{});
    EXPECT_EQ(plan_relay(150ms, {150ms, 1, 1}), RelayPlan{});
    EXPECT_EQ(plan_relay(150ms, {160ms, 8, 8}), (RelayPlan{true, {}}));
    EXPECT_EQ(plan_relay(40ms, {150ms, 2, 2}), (RelayPlan{true, Ticks{3}}));
    EXPECT_EQ(plan_relay(40ms, {150ms, 8, 8}), (RelayPlan{true, Ticks{5}}));
    EXPECT_EQ(plan_relay(40ms, {150ms, 2, 6}), (RelayPlan{false, Ticks{1}}));
    EXPECT_EQ(plan_relay(40ms, {5s, 8, 8}), (RelayPlan{true, server::max_lead}));
}

TEST(RelayShedding, KeepsABusyServerWithinItsTimeAndEndsWhenTheLoadDoes) {
    server::RelayBudget budget;
    Time now{};
    Time last_work{};
    const auto run = [&](Time work_per_room, Time time) {
        for (const Time end = now + time; now < end; now += 10ms) {
            budget.begin_tick({}, 0, now);
            last_work = 3ms;
            for (int room = 0; room < 10; ++room) {
                last_work += budget.take(10) ? work_per_room : Time{};
            }
            budget.note_work(last_work);
        }
    };
    run(1ms, 5s);
    EXPECT_LE(last_work, 7ms);
    EXPECT_GE(budget.granted(), 20);
    run(100us, 15s);
    EXPECT_EQ(budget.shed(), 0);
}

} // namespace
} // namespace marble::test
