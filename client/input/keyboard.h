// Tracks which keys are down from events, since asking the system would also see keys meant for other
// windows.
#pragma once

#include "client/store/keys.h"

#include <SFML/Window/Event.hpp>

#include <bitset>
#include <optional>

namespace marble::client {

/// Returns the key that the event presses, if it presses one that has a name.
std::optional<Key> pressed_key(const sf::Event& event);

class Keyboard {
public:
    void handle(const sf::Event& event);
    void release_all() { held_ = pressed_ = {}; }
    /// Forgets this frame's presses. Call it at the end of each frame.
    void end_frame() { pressed_ = {}; }

    /// Returns true if the key went down in this frame.
    bool was_pressed(Key key) const { return pressed_[static_cast<std::size_t>(key)]; }
    /// Returns true if the key is held, or was tapped within this frame.
    bool is_down(Key key) const { return held_[static_cast<std::size_t>(key)] || was_pressed(key); }

private:
    std::bitset<key_names.size()> held_;
    std::bitset<key_names.size()> pressed_;
};

} // namespace marble::client
