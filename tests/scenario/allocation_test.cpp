// A program of its own, because it replaces the global `operator new`.
#include "common/base/random.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "server/runtime/level_loading.h"
#include "tests/support/core_load.h"
#include "tests/support/heap.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

void play_and_count(const Mode& mode, const std::shared_ptr<const Level>& level) {
    const std::int64_t at_start = heap_use().allocations;
    const marble::Setup setup{level, mode, {}, max_players};
    Round round{setup, {}};
    Round saved = round;
    Workspace work{setup.marbles()};
    TickRecord record{max_players};
    for (Slot slot = 0; slot < max_players; ++slot) {
        record.arrivals.push_back({slot, false});
    }
    ASSERT_GT(heap_use().allocations, at_start) << "allocations are not being counted";

    Random random{1};
    std::size_t events = 0;
    const std::int64_t before = heap_use().allocations;
    for (int tick = 0; tick < 900; ++tick) {
        record.inputs[random.next() % max_players] =
            steering(random.between(-100, 100), random.between(-100, 100));
        record.inputs[random.next() % max_players].button = true;
        advance(round, setup, record, work);
        record.arrivals.clear();
        events += static_cast<std::size_t>(work.events.end() - work.events.begin());
        saved = round;
        round = saved;
    }
    EXPECT_EQ(heap_use().allocations, before);
    EXPECT_GT(events, 200);
}

TEST(Allocation, NeitherATickNorSavingAndRestoringAllocatesInAnyMode) {
    for (const Mode& mode : all_modes()) {
        SCOPED_TRACE(mode.name);
        play_and_count(
            mode, level_from("########\n#ooPWG.#\n[oS=CB%]\n#1+H2o.#\n######_#\n#E__*__#\n########\n---\n"
                             "[[line]]\npoints = [[40, 40], [200, 50]]\n"));
        play_and_count(mode, level_from(every_object_level()));
    }
}

/// It allocates twice in two seconds: for the list of pings, and for a chunk of the replay. So does a goal.
TEST(Allocation, AServerWithPeopleAndBotsAllocatesOnlyOnItsSlowBeat) {
    using namespace std::chrono_literals;
    for (const Mode& mode : all_modes()) {
        CoreLoad load{
            {.rotation = *load_rotation({}, std::string{mode.name}, [](const std::string& /*warning*/) {}),
             .arenas = 1,
             .fill_to = 6}};
        load.join();
        load.join();
        while (load.server().arena(0).round().phase != Phase::Playing) {
            load.tick();
        }
        int allocating_ticks = 0;
        load.measure = [&](const std::function<void()>& turn) {
            const std::int64_t before = heap_use().allocations;
            turn();
            if (heap_use().allocations > before) {
                ++allocating_ticks;
            }
        };
        for (Ticks tick{}; tick < 6s; ++tick) {
            load.tick();
        }
        EXPECT_TRUE(load.all_play());
        const Round& round = load.server().arena(0).round();
        EXPECT_EQ(allocating_ticks, 6 + round.goals[0] + round.goals[1]) << mode.name;
    }
}

} // namespace
} // namespace marble::test
