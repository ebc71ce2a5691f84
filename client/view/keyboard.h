// Turns key events into steering: the arrow keys, or WASD.
#pragma once

#include "common/sim/input.h"

#include <SFML/Window/Event.hpp>

#include <bitset>

namespace marble {

class Keyboard {
public:
    void handle(const sf::Event& event);

    /// Once per frame. A tap that began and ended since the last call still counts for this one.
    Input take_input();

    bool is_held(sf::Keyboard::Key key) const { return held_[static_cast<std::size_t>(key)]; }

private:
    std::bitset<sf::Keyboard::KeyCount> held_;
    std::bitset<sf::Keyboard::KeyCount> tapped_;
};

} // namespace marble
