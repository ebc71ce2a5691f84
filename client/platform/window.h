// The game's window: its size, full screen, its events, and how fast it may be drawn.
#pragma once

#include "client/platform/native_window.h"
#include "client/store/settings.h"
#include "common/net/datagram.h"

#include <SFML/Graphics/RenderWindow.hpp>

#include <set>

namespace marble::client {

class Window {
public:
    /// Opens the window. `check_display` must have passed.
    explicit Window(const Settings& settings);

    /// Goes in or out of full screen as the settings say, and notes the window's size in them. It returns
    /// true if there is a new window, which will not hear of the keys that were down in the old one.
    bool agree_with(Settings& settings);

    /// Returns the events of the window, keyboard and mouse. Keys are named by their position. A key that is
    /// held is pressed once, though its text repeats.
    std::vector<sf::Event> poll();
    const KeyboardLayout& layout() const { return native_->layout(); }
    bool is_hidden() const { return native_->is_hidden(); }

    sf::RenderWindow& target() { return window_; }
    Time shortest_frame() const { return shortest_frame_; }

private:
    void open(const Settings& settings);

    sf::RenderWindow window_;
    std::optional<NativeWindow> native_;
    std::set<sf::Keyboard::Key> held_;
    bool full_screen_ = false;
    sf::Vector2u size_;
    Time shortest_frame_{};
};

} // namespace marble::client
