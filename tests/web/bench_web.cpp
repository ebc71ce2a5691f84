// Stands in for the game in its own page, and prints what it measures. With `?seconds=N&players=N`, bots play
// on the link's server as they do in `marble-tool swarm`. Otherwise it times frames.
#include "client/platform/browser.h"
#include "client/platform/web/page.h"
#include "client/platform/window.h"
#include "client/screens/game_view.h"
#include "common/os/folders.h"
#include "common/transport/clock.h"
#include "tests/bench/frame_of_16.h"
#include "tools/harness/bot_swarm.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

void time_frames(RenderTarget& target) {
    const std::unique_ptr<Fonts> fonts = std::move(*Fonts::load(data_folder() / "fonts" / "text.otf"));
    AudioDevice audio;
    Settings settings;
    Controls controls{settings};
    Canvas canvas{target, *fonts};
    WorldView world{target, canvas};
    LevelPictures pictures;
    GameView view{{target, canvas, world, pictures, audio, controls, settings}};
    const double mean = test::time_frame_of_16([&](const Client& client, Time now) {
        target.clear(colour(info(Tile::Drop).rgb));
        view.draw(client, {}, {}, now);
        canvas.flush();
    });
    fmt::print("{{\"frame_ms\":{}}}\n", mean);
}

void play_swarm(Window& window, int players, std::chrono::seconds length) {
    const auto swarm = std::make_shared<tools::BotSwarm>();
    for (int player = 0; player < players; ++player) {
        swarm->add({{page_server_address}, "bench", {"Page"}}, connect_to_page_server());
    }
    const auto frame = [swarm, end = real_time() + length](Time now) {
        swarm->run_frame(now);
        if (now >= end) {
            fmt::print("{}", to_text(swarm->stats(), true));
        }
        return now < end;
    };
    window.run(frame, {});
}

void run_bench() {
    static const std::unique_ptr<Window> window = Window::open(false, {});
    const JsValue query = JsValue::global("URLSearchParams").new_(JsValue::global("location")["search"]);
    const auto number = [&](const std::string& name) {
        return std::stoi(query.call<std::string>("get", name));
    };
    if (query.call<bool>("has", std::string{"seconds"})) {
        play_swarm(*window, number("players"), std::chrono::seconds{number("seconds")});
    } else {
        time_frames(window->target());
    }
}

} // namespace
} // namespace marble::client

int main() {
    marble::client::run_bench();
}
