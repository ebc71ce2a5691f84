#include "client/screens/window.h"

#include "client/screens/game_screen.h"
#include "client/view/keyboard.h"
#include "common/os/data_folder.h"
#include "common/udp/clock.h"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>

#include <algorithm>
#include <csignal>
#include <sstream>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// The reason goes to the terminal as well, so the window need not wait for a key.
constexpr Time failure_shown_for = 4s;
constexpr Time warning_shown_for = 15s;

volatile std::sig_atomic_t interrupted = 0;

/// Two thirds of the desktop's height on a large screen, and all that fits on a small one.
sf::VideoMode window_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = std::min(std::max(desktop.height * 2 / 3, 720U), desktop.height);
    return {std::min(height * 16 / 9, desktop.width), height};
}

/// SFML's own idea of the middle can leave part of the window off the screen.
void keep_on_screen(sf::Window& window) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2i room{sf::Vector2u{desktop.width, desktop.height} - window.getSize()};
    if (window.getPosition().x > room.x || window.getPosition().y > room.y) {
        window.setPosition(room / 2);
    }
}

/// Returns the shortest time that a frame should take.
Time open_window(sf::Window& window) {
    // A complaint is SFML's only way to say that there is no vertical sync.
    std::ostringstream complaints;
    std::streambuf* const usual = sf::err().rdbuf(complaints.rdbuf());
    window.create(window_size(), "Marble Arena");
    window.setVerticalSyncEnabled(true);
    sf::err().rdbuf(usual);
    window.setKeyRepeatEnabled(false);
    keep_on_screen(window);
    // A driver may also accept the request and ignore it, so there is a limit either way.
    return complaints.str().find("vertical sync") == std::string::npos ? 4ms : 16ms;
}

/// False when the player wants to quit.
bool handle_events(sf::Window& window, Keyboard& keyboard, Overlays& overlays) {
    bool quit = interrupted != 0;
    for (sf::Event event{}; window.pollEvent(event);) {
        keyboard.handle(event);
        if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::F3) {
            overlays.net_graph = !overlays.net_graph;
        }
        quit = quit || event.type == sf::Event::Closed ||
               (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Escape);
    }
    overlays.scoreboard = keyboard.is_held(sf::Keyboard::Tab);
    return !quit;
}

} // namespace

std::optional<Error> run_window(const ClientConfig& config, const Conditions& added,
                                const KeyCheck& check_key) {
    const std::filesystem::path font_file = data_folder() / "fonts" / "text.otf";
    sf::Font font;
    if (!std::filesystem::exists(font_file) || !font.loadFromFile(font_file.string())) {
        return Error{"cannot load the font " + font_file.string() + "; build or install the game again"};
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    sf::RenderWindow window;
    const Time shortest_frame = open_window(window);
    GameScreen screen{window, font, real_time()};
    Keyboard keyboard;

    const auto connection = OnlineClient::connect(config, added);
    if (!connection) {
        return connection.error();
    }
    OnlineClient& online = **connection;
    const Link& link = online.client().link();
    Overlays overlays;
    std::optional<PublicKey> checked_key;
    Time warned_at{};
    Time last_well = real_time();
    while (handle_events(window, keyboard, overlays) && real_time() - last_well < failure_shown_for) {
        const Time frame_began = real_time();
        online.update({keyboard.take_input()});
        last_well = link.failure() ? last_well : frame_began;
        if (const std::optional<PublicKey>& key = link.server_key(); key && key != checked_key) {
            checked_key = key;
            overlays.warning = check_key(*key).value_or("");
            warned_at = frame_began;
        } else if (frame_began - warned_at > warning_shown_for) {
            overlays.warning.clear();
        }
        screen.draw(online.client(), overlays, frame_began);
        window.display();
        online.wait_until(frame_began + shortest_frame);
    }
    return link.failure();
}

} // namespace marble
