// A client's whole frame: its datagrams, its prediction, the world and the HUD.
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/bench/yards.h"
#include "tests/support/levels.h"
#include "tests/support/screening.h"
#include "tools/stage.h"

#include <fmt/core.h>
#include <unistd.h>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// A client at 150 ms among 63 bots in a round of gems, and its screen.
class Sitting {
public:
    explicit Sitting(const Yard& yard)
        : stage_({.rotation = *make_rotation({level_from(yard.level_text("Yard"))}, {"gems"}, {}),
                  .fill_to = max_players}),
          actor_(stage_.join()) {
        stage_.conditions.round_trip = 150ms;
        if (!stage_.run_until([&] { return actor_.sees(Phase::Playing); })) {
            throw std::runtime_error{"the round did not begin"};
        }
        actor_.before_frame = [this] { began_ = cpu_of_this_thread(); };
        actor_.on_frame = [this] { finish_frame(); };
    }

    void play(Time time) { stage_.run(time); }

    /// With OpenGL's draw calls doing nothing, and with them.
    std::vector<Seconds> outside_driver;
    std::vector<Seconds> whole;
    int most_draw_calls = 0;

private:
    void finish_frame() {
        const bool for_real = (outside_driver.size() + whole.size()) % 10 == 0;
        const Seconds elsewhere = cpu_of_process(getpid()) - cpu_of_this_thread();
        const int calls = screening_.draw(actor_.client, {}, stage_.now(), for_real);
        if (for_real) {
            screening_.picture();
            whole.push_back(cpu_of_process(getpid()) - elsewhere - began_);
        } else {
            outside_driver.push_back(cpu_of_this_thread() - began_);
        }
        most_draw_calls = std::max(most_draw_calls, calls);
        actor_.input[0] =
            pilot_.steer(actor_.client, surveys_); // It stands for a person, so it is not timed.
    }

    Stage stage_;
    Actor& actor_;
    Screening screening_;
    Pilot pilot_{1};
    SurveyCache surveys_;
    Seconds began_{};
};

double milliseconds(std::vector<Seconds> times, std::size_t percentile) {
    std::ranges::sort(times);
    return times.at(times.size() * percentile / 100).count() * 1e3;
}

} // namespace

Rows measure_frame() {
    Sitting small{small_yard(max_players)};
    Sitting large{large_yard(max_players)};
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
             fmt::format("{} on the small one", small.most_draw_calls), "50",
             large.most_draw_calls > 0 && large.most_draw_calls < 50}};
}

} // namespace marble
