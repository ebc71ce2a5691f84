// The game's window: its size, full screen, and how fast it may be drawn.
#pragma once

#include "client/store/settings.h"
#include "common/net/datagram.h"

#include <SFML/Graphics/RenderWindow.hpp>

namespace marble {

class Window {
public:
    explicit Window(const Settings& settings) { open(settings); }

    /// Once per frame. Goes in or out of full screen as the settings say, and notes the window's size in
    /// them.
    /// True if it is a new window, which will not hear of the keys that were down in the old one.
    bool agree_with(Settings& settings);

    sf::RenderWindow& target() { return window_; }
    Time shortest_frame() const { return shortest_frame_; }

private:
    void open(const Settings& settings);

    sf::RenderWindow window_;
    bool full_screen_ = false;
    sf::Vector2u size_;
    Time shortest_frame_{};
};

} // namespace marble
