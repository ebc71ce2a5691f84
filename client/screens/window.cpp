#include "client/screens/window.h"

#include "client/screens/game_screen.h"
#include "client/view/keyboard.h"
#include "common/os/data_folder.h"
#include "common/udp/clock.h"

#include <SFML/Graphics/RenderWindow.hpp>

#include <algorithm>
#include <csignal>
#include <thread>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// For displays without vertical sync. It is above the refresh rate of nearly all that have it.
constexpr Time shortest_frame = 4ms;
/// The reason goes to the terminal as well, so the window need not wait for a key.
constexpr Time failure_shown_for = 3s;

volatile std::sig_atomic_t interrupted = 0;

/// Two thirds of the desktop's height on a large screen, and all that fits on a small one.
sf::VideoMode window_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = std::min(std::max(desktop.height * 2 / 3, 720U), desktop.height);
    return {std::min(height * 16 / 9, desktop.width), height};
}

/// False when the player wants to quit.
bool handle_events(sf::Window& window, Keyboard& keyboard) {
    bool quit = interrupted != 0;
    for (sf::Event event{}; window.pollEvent(event);) {
        keyboard.handle(event);
        quit = quit || event.type == sf::Event::Closed ||
               (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape);
    }
    return !quit;
}

} // namespace

std::optional<Error> run_window(const ClientConfig& config) {
    const std::filesystem::path font_file = data_folder() / "fonts" / "text.otf";
    sf::Font font;
    if (!std::filesystem::exists(font_file) || !font.loadFromFile(font_file.string())) {
        return Error{"cannot load the font " + font_file.string() + "; build or install the game again"};
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    sf::RenderWindow window{window_size(), "Marble Arena"};
    window.setVerticalSyncEnabled(true);
    window.setKeyRepeatEnabled(false);
    GameScreen screen{window, font, real_time()};
    Keyboard keyboard;

    const auto connection = OnlineClient::connect(config);
    if (!connection) {
        return connection.error();
    }
    OnlineClient& online = **connection;
    Time last_well = real_time();
    while (handle_events(window, keyboard) && real_time() - last_well < failure_shown_for) {
        const Time frame_began = real_time();
        online.update({keyboard.take_input()});
        last_well = online.client().link().failure() ? last_well : frame_began;
        screen.draw(online.client(), keyboard.is_held(sf::Keyboard::Tab), frame_began);
        window.display();
        std::this_thread::sleep_for(frame_began + shortest_frame - real_time());
    }
    return online.client().link().failure();
}

} // namespace marble
