// A client's whole frame: its datagrams, its prediction, the world and the HUD.
#include "tests/bench/bench_world.h"
#include "tests/bench/frame_of_16.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/support/levels.h"
#include "tests/support/offscreen_renderer.h"
#include "tools/harness/sim_harness.h"

#include <fmt/core.h>
#include <unistd.h>

namespace marble::test {

using namespace server;
using namespace tools;

namespace {

using namespace std::chrono_literals;

/// A client at 150 ms among 63 bots in a round of gems, and its screen.
class Sitting {
public:
    explicit Sitting(const BenchWorld& bench_world)
        : sim_({.rotation = *make_rotation({level_from(bench_world.level_text("Yard"))}, {"gems"}, {}),
                .fill_to = max_players}),
          sim_client_(sim_.join()) {
        sim_.conditions.round_trip = 150ms;
        if (!sim_.run_until([&] { return sim_client_.sees(Phase::Playing); })) {
            throw std::runtime_error{"the round did not begin"};
        }
        sim_client_.before_frame = [this] { began_ = cpu_of_this_thread(); };
        sim_client_.on_frame = [this] { finish_frame(); };
    }

    void play(Time time) { sim_.run(time); }

    /// With OpenGL's draw calls doing nothing, and with them.
    std::vector<Seconds> outside_driver;
    std::vector<Seconds> whole;
    int most_draw_calls = 0;

private:
    void finish_frame() {
        const bool for_real = (outside_driver.size() + whole.size()) % 10 == 0;
        const Seconds elsewhere = cpu_of_process(getpid()) - cpu_of_this_thread();
        const int calls = renderer_.draw(sim_client_.client, {}, sim_.now(), for_real);
        if (for_real) {
            renderer_.picture();
            whole.push_back(cpu_of_process(getpid()) - elsewhere - began_);
        } else {
            outside_driver.push_back(cpu_of_this_thread() - began_);
        }
        most_draw_calls = std::max(most_draw_calls, calls);
        sim_client_.input[0] =
            driver_.steer(sim_client_.client, nav_cache_); // It stands for a person, so it is not timed.
    }

    SimHarness sim_;
    SimClient& sim_client_;
    OffscreenRenderer renderer_;
    BotDriver driver_{1};
    NavDataCache nav_cache_;
    Seconds began_{};
};

double milliseconds(std::vector<Seconds> times, std::size_t percentile) {
    std::ranges::sort(times);
    return times.at(times.size() * percentile / 100).count() * 1e3;
}

} // namespace

Rows measure_frame_of_16() {
    OffscreenRenderer renderer;
    const double mean =
        time_frame_of_16([&](const Client& client, Time now) { renderer.draw(client, {}, now, false); });
    return {{"Frame of 16 marbles, outside the driver", fmt::format("{:.3f} ms", mean)}};
}

Rows measure_frame() {
    Sitting small{small_world(max_players)};
    Sitting large{large_world(max_players)};
    for (int second = 0; second < 15; ++second) {
        small.play(1s);
        large.play(1s);
    }
    const double usual = milliseconds(large.outside_driver, 50);
    const double ratio = usual / milliseconds(small.outside_driver, 50);
    const double whole_ratio = milliseconds(large.whole, 50) / milliseconds(small.whole, 50);
    const double slow = milliseconds(large.outside_driver, 99);
    return {{"Frame of 64 marbles on the largest level, outside the driver", fmt::format("{:.2f} ms", usual),
             fmt::format("{:.2f} times the small one", ratio), "1.5 times", ratio <= 1.5},
            {"99% of those frames", fmt::format("{:.2f} ms", slow), "", "2 ms", slow < 2},
            {"With the driver, which draws in software here",
             fmt::format("{:.1f} ms", milliseconds(large.whole, 50)),
             fmt::format("{:.2f} times the small one", whole_ratio), "1.5 times", whole_ratio <= 1.5},
            {"Draw calls in a frame, at most", std::to_string(large.most_draw_calls),
             fmt::format("{} on the small one", small.most_draw_calls), "60",
             large.most_draw_calls > 0 && large.most_draw_calls < 60}};
}

} // namespace marble::test
