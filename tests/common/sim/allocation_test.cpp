// A program of its own, because it replaces the global `operator new`.
#include "common/base/random.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace marble {
namespace {

void play_and_count(const Mode& mode) {
    const auto level =
        level_from("########\n#ooPWG.#\n[oS=CB%]\n#1+H2o.#\n######_#\n#E__*__#\n########\n---\n"
                   "[[line]]\npoints = [[40, 40], [200, 50]]\n");
    const std::size_t at_start = allocations;
    const marble::Setup setup{level, mode, {}, max_players};
    Round round{setup, {}};
    Round saved = round;
    Workspace work{setup.marbles()};
    TickRecord record{max_players};
    for (Slot slot = 0; slot < max_players; ++slot) {
        record.arrivals.push_back({slot, false});
    }
    ASSERT_GT(allocations, at_start) << "allocations are not being counted";

    Random random{1};
    std::size_t events = 0;
    const std::size_t before = allocations;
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
    EXPECT_EQ(allocations, before);
    EXPECT_GT(events, 200);
}

TEST(Allocation, NeitherATickNorSavingAndRestoringAllocatesInAnyMode) {
    for (const Mode& mode : all_modes()) {
        SCOPED_TRACE(mode.name);
        play_and_count(mode);
    }
}

} // namespace
} // namespace marble
