#include "tests/bench/frame_of_16.h"

#include "common/transport/clock.h"
#include "tests/bench/bench_world.h"
#include "tests/support/levels.h"
#include "tools/harness/sim_harness.h"

namespace marble::test {

double time_frame_of_16(const std::function<void(const client::Client&, Time)>& draw) {
    using namespace std::chrono_literals;
    constexpr std::size_t marbles = 16;
    tools::SimHarness sim{{.rotation = *server::make_rotation(
                               {level_from(small_world(marbles).level_text("Yard"))}, {"gems"}, {}),
                           .fill_to = marbles}};
    sim.conditions.round_trip = 150ms;
    tools::SimClient& player = sim.join();
    tools::BotDriver driver{1};
    tools::NavDataCache nav_cache;
    Time began{};
    Time total{};
    int frames = 0;
    player.before_frame = [&] { began = real_time(); };
    player.on_frame = [&] {
        draw(player.client, sim.now());
        total += real_time() - began;
        ++frames;
        player.input[0] = driver.steer(player.client, nav_cache);
    };
    if (!sim.run_until([&] { return player.sees(Phase::Playing); })) {
        throw std::runtime_error{"the round did not begin"};
    }
    total = {};
    frames = 0;
    sim.run(20s);
    return std::chrono::duration<double, std::milli>{total}.count() / frames;
}

} // namespace marble::test
