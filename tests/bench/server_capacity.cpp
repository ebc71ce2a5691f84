// The server core with 2,000 players, on virtual time: what is left when the kernel's share is taken away.
#include "server/runtime/level_loading.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/support/core_load.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::test {

Rows measure_core_without_sockets() {
    constexpr std::size_t players = 2000;
    CoreLoad load{{.rotation = *load_rotation({"Stadium"}, "", [](const std::string& /*warning*/) {}),
                   .arenas = players / 16,
                   .players_per_arena = 16,
                   .fill_to = 0}};
    for (std::size_t player = 0; player < players; ++player) {
        load.join();
        if (player % 3 == 0) {
            load.tick();
        }
    }
    while (!load.all_play() || load.server().arena(players / 16 - 1).round().phase != Phase::Playing) {
        load.tick();
    }
    std::vector<Seconds> times;
    load.measure = [&](const std::function<void()>& turn) {
        const Seconds before = cpu_of_this_thread();
        turn();
        times.push_back(cpu_of_this_thread() - before);
    };
    while (times.size() < 600) {
        load.tick();
    }
    std::ranges::sort(times);
    return {{"A tick of 2000 players on virtual time, with no sockets",
             fmt::format("{:.1f} ms", times[times.size() / 2].count() * 1e3),
             fmt::format("99% under {:.1f} ms", times[times.size() * 99 / 100].count() * 1e3)}};
}

} // namespace marble::test
