// A client's whole frame: its datagrams, its prediction, the world and the HUD.
#include "client/screens/game_screen.h"
#include "common/os/data_folder.h"
#include "tests/bench/report.h"
#include "tests/bench/timing.h"
#include "tests/bench/yards.h"
#include "tests/support/desktop.h"
#include "tests/support/draw_calls.h"
#include "tests/support/levels.h"
#include "tools/stage.h"

#include <SFML/Graphics/RenderTexture.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <deque>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// A client at 150 ms among 63 bots in a round of gems, and its screen.
class Sitting {
public:
    Sitting(const Yard& yard, Fonts& fonts, Speaker& speaker)
        : stage_({.rotation = *make_rotation({level_from(yard.level_text("Yard"))}, {"gems"}, {}),
                  .fill_to = max_players}),
          actor_(stage_.join()), canvas_(target_, fonts), world_(target_, canvas_),
          screen_({target_, canvas_, world_, speaker, controls_, settings_}) {
        target_.create(1280, 720);
        stage_.conditions.round_trip = 150ms;
        actor_.pilot.emplace(1);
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
        draw_calls() = {0, for_real};
        screen_.draw(actor_.client, {}, {}, stage_.now());
        canvas_.flush();
        target_.display();
        if (for_real) {
            target_.getTexture().copyToImage(); // It waits for the driver's own threads.
            whole.push_back(cpu_of_process(getpid()) - elsewhere - began_);
        } else {
            outside_driver.push_back(cpu_of_this_thread() - began_);
        }
        most_draw_calls = std::max(most_draw_calls, draw_calls().count);
    }

    Stage stage_;
    Actor& actor_;
    sf::RenderTexture target_;
    Settings settings_;
    Controls controls_{settings_, Gamepads::of_this_machine()};
    Canvas canvas_;
    WorldView world_;
    GameScreen screen_;
    Seconds began_{};
};

double milliseconds(std::vector<Seconds> times, std::size_t percentile) {
    std::ranges::sort(times);
    return times.at(times.size() * percentile / 100).count() * 1e3;
}

} // namespace

Rows measure_frame() {
    // SFML keeps its connection to the display until the program ends.
    static const Desktop desktop;
    for (const std::string& entry : desktop.environment) {
        const std::size_t equals = entry.find('=');
        setenv(entry.substr(0, equals).c_str(), entry.substr(equals + 1).c_str(), 1);
    }
    const auto fonts = Fonts::load(data_folder() / "fonts" / "text.otf");
    if (!fonts) {
        throw std::runtime_error{fonts.error().message};
    }
    Speaker speaker;
    Sitting small{small_yard(max_players), **fonts, speaker};
    Sitting large{large_yard(max_players), **fonts, speaker};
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
