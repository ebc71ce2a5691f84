// The server core's heap, on virtual time.
#include "server/runtime/level_loading.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/support/core_load.h"
#include "tests/support/heap.h"

#include <fmt/core.h>

namespace marble::test {

/// 64 people in arenas of 16 play the bundled levels for an hour. Every ten seconds one leaves and another
/// comes.
Rows measure_memory() {
    using namespace std::chrono_literals;
    constexpr std::size_t players = 64;
    const Rotation rotation = *load_rotation({}, "", [](const std::string& /*warning*/) {});
    const std::int64_t at_first = heap_use().bytes;
    CoreLoad load{{.rotation = rotation, .arenas = players / 16, .players_per_arena = 16}};
    std::int64_t held = heap_use().bytes - at_first;
    std::int64_t allocating_ticks = 0;
    load.measure = [&](const std::function<void()>& turn) {
        const HeapUse before = heap_use();
        turn();
        held += heap_use().bytes - before.bytes;
        if (heap_use().allocations > before.allocations) {
            ++allocating_ticks;
        }
    };
    for (std::size_t player = 0; player < players; ++player) {
        load.join();
    }
    // A third is longer than a turn of the rotation for any one arena.
    constexpr Ticks hour = 1h;
    std::array<double, 3> thirds{};
    std::int64_t most = 0;
    for (Ticks tick{}; tick < hour; ++tick) {
        if (tick % 10s == 9s) {
            load.leave();
            load.join();
        }
        load.tick();
        thirds.at(static_cast<std::size_t>(tick * 3 / hour)) +=
            static_cast<double>(held) * 3 / hour.count() / 1e3;
        most = std::max(most, held);
    }
    const double most_each = static_cast<double>(most) / 1e3 / players;
    return {{"Heap over an hour of coming and going, by thirds",
             fmt::format("{:.0f}, {:.0f} and {:.0f} kB", thirds[0], thirds[1], thirds[2]),
             fmt::format("{:.0f} kB a player at most", most_each), "flat, and 64 kB",
             thirds[2] < thirds[1] * 1.05 && most_each < 64},
            {"Ticks of that hour in which any of 4 arenas allocated",
             fmt::format("{:.1f}%", 100.0 * static_cast<double>(allocating_ticks) / hour.count())}};
}

} // namespace marble::test
