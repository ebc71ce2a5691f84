// The events that a window would get from a keyboard, a mouse or a gamepad.
#pragma once

#include "client/store/pad_buttons.h"

#include <SFML/Window/Event.hpp>

namespace marble::test {

using namespace client;

inline sf::Event key_event(sf::Event::EventType type, sf::Keyboard::Key key = sf::Keyboard::Unknown) {
    sf::Event event{};
    event.type = type;
    event.key.code = key;
    return event;
}

inline sf::Event text_event(char32_t character) {
    sf::Event event{};
    event.type = sf::Event::TextEntered;
    event.text.unicode = character;
    return event;
}

inline sf::Event pad_plugged(unsigned index, bool in = true) {
    sf::Event event{};
    event.type = in ? sf::Event::JoystickConnected : sf::Event::JoystickDisconnected;
    event.joystickConnect = {index};
    return event;
}

inline sf::Event pad_moved(unsigned index, sf::Joystick::Axis axis, float position) {
    sf::Event event{};
    event.type = sf::Event::JoystickMoved;
    event.joystickMove = {index, axis, position};
    return event;
}

inline sf::Event pad_button(unsigned index, PadButton button, bool down = true) {
    sf::Event event{};
    event.type = down ? sf::Event::JoystickButtonPressed : sf::Event::JoystickButtonReleased;
    event.joystickButton = {index, static_cast<unsigned>(button)};
    return event;
}

} // namespace marble::test
