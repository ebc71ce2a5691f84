#include "client/platform/window.h"

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <clocale>
#include <sstream>
#include <utility>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr int least_remembered_side = 240;

/// X11 composes dead keys by the locale's table, and that of the "C" locale has no letters beyond Latin-1.
void use_locale_for_typing() {
    const char* locale = std::setlocale(LC_CTYPE, "");
    if (locale == nullptr || std::string_view{locale} == "C") {
        static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    }
}

/// SFML reports 0 x 0 without the RANDR extension, and with some laptops' outputs.
sf::VideoMode desktop_mode() {
    const sf::VideoMode reported = sf::VideoMode::getDesktopMode();
    if (reported.width > 0 && reported.height > 0) {
        return reported;
    }
    const sf::Vector2u screen = screen_size();
    return screen.x > 0 && screen.y > 0 ? sf::VideoMode{screen.x, screen.y} : sf::VideoMode{1280, 720};
}

/// Returns the size of last time. At first that is two thirds of the desktop's height on a large screen, and
/// all that fits on a small one.
sf::VideoMode window_size(const Settings& settings) {
    const sf::VideoMode desktop = desktop_mode();
    const unsigned height = std::min(std::max(desktop.height * 2 / 3, 720U), desktop.height);
    const bool remembered = std::min(settings.window_width, settings.window_height) >= least_remembered_side;
    const sf::Vector2u size = remembered
                                  ? sf::Vector2u{sf::Vector2i{settings.window_width, settings.window_height}}
                                  : sf::Vector2u{height * 16 / 9, height};
    return {std::min(size.x, desktop.width), std::min(size.y, desktop.height)};
}

/// SFML's own idea of the middle can leave part of the window off the screen.
void keep_on_screen(sf::Window& window) {
    const sf::VideoMode desktop = desktop_mode();
    const sf::Vector2i room{sf::Vector2u{desktop.width, desktop.height} - window.getSize()};
    if (window.getPosition().x > room.x || window.getPosition().y > room.y) {
        window.setPosition(room / 2);
    }
}

} // namespace

Window::Window(const Settings& settings) {
    use_locale_for_typing();
    open(settings);
}

std::vector<sf::Event> Window::poll() {
    std::vector<sf::Event> reported;
    for (sf::Event event{}; window_.pollEvent(event);) {
        // Pads come through SDL, which knows their buttons.
        if (event.type < sf::Event::JoystickButtonPressed || event.type > sf::Event::JoystickDisconnected) {
            reported.push_back(event);
        }
    }
    std::vector<sf::Event> events;
    for (const sf::Event& event : native_->translate(reported)) {
        if (event.type == sf::Event::LostFocus) {
            held_.clear();
        } else if (event.type == sf::Event::KeyReleased) {
            held_.erase(event.key.code);
        } else if (event.type == sf::Event::KeyPressed) {
            if (held_.contains(event.key.code)) {
                continue;
            }
            held_.insert(event.key.code);
        }
        events.push_back(event);
    }
    return events;
}

bool Window::agree_with(Settings& settings) {
    if (settings.full_screen != full_screen_) {
        open(settings);
        return true;
    }
    if (!full_screen_ && size_ != window_.getSize()) {
        size_ = window_.getSize();
        settings.window_width = std::min(static_cast<int>(size_.x), Settings::greatest_window_side);
        settings.window_height = std::min(static_cast<int>(size_.y), Settings::greatest_window_side);
    }
    return false;
}

void Window::open(const Settings& settings) {
    full_screen_ = settings.full_screen;
    // A complaint is SFML's only way to say that there is no vertical sync.
    std::ostringstream complaints;
    std::streambuf* const usual = sf::err().rdbuf(complaints.rdbuf());
    native_.reset();
    held_.clear();
    if (full_screen_) {
        // At the desktop's own size, so that the screen's mode is left alone and every pixel is a real one.
        // Where SFML does not know that mode, a window without a frame covers the screen instead.
        const sf::VideoMode desktop = desktop_mode();
        window_.create(desktop, "Marble Arena", desktop.isValid() ? sf::Style::Fullscreen : sf::Style::None);
    } else {
        window_.create(window_size(settings), "Marble Arena");
    }
    native_.emplace(window_.getSystemHandle());
    window_.setVerticalSyncEnabled(true);
    keep_on_screen(window_);
    sf::err().rdbuf(usual);
    size_ = window_.getSize();
    // A driver may also accept the request and ignore it, so there is a limit either way.
    shortest_frame_ = complaints.str().find("vertical sync") == std::string::npos ? 4ms : 16ms;
}

} // namespace marble::client
