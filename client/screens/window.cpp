#include "client/screens/window.h"

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr int least_remembered_side = 240;

/// As it was last time. At first, two thirds of the desktop's height on a large screen, and all that fits on
/// a small one.
sf::VideoMode window_size(const Settings& settings) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned height = std::min(std::max(desktop.height * 2 / 3, 720U), desktop.height);
    const bool remembered = std::min(settings.window_width, settings.window_height) >= least_remembered_side;
    const sf::Vector2u size = remembered
                                  ? sf::Vector2u{sf::Vector2i{settings.window_width, settings.window_height}}
                                  : sf::Vector2u{height * 16 / 9, height};
    return {std::min(size.x, desktop.width), std::min(size.y, desktop.height)};
}

/// SFML's own idea of the middle can leave part of the window off the screen.
void keep_on_screen(sf::Window& window) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2i room{sf::Vector2u{desktop.width, desktop.height} - window.getSize()};
    if (window.getPosition().x > room.x || window.getPosition().y > room.y) {
        window.setPosition(room / 2);
    }
}

} // namespace

bool Window::agree_with(Settings& settings) {
    if (settings.full_screen != full_screen_) {
        open(settings);
        return true;
    }
    if (!full_screen_ && std::exchange(size_, window_.getSize()) != window_.getSize()) {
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
    // At the desktop's own size, so that the screen's mode is left alone and every pixel is a real one.
    window_.create(full_screen_ ? sf::VideoMode::getDesktopMode() : window_size(settings), "Marble Arena",
                   full_screen_ ? sf::Style::Fullscreen : sf::Style::Default);
    window_.setVerticalSyncEnabled(true);
    sf::err().rdbuf(usual);
    window_.setKeyRepeatEnabled(false);
    keep_on_screen(window_);
    size_ = window_.getSize();
    // A driver may also accept the request and ignore it, so there is a limit either way.
    shortest_frame_ = complaints.str().find("vertical sync") == std::string::npos ? 4ms : 16ms;
}

} // namespace marble
