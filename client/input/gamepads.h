// The gamepads, in the order in which they were first plugged in. One that is unplugged keeps its place.
// Their events are in SFML's form, but come from `SdlGamepads`, and a button's number is a `PadButton`.
#pragma once

#include "client/store/pad_buttons.h"
#include "common/sim/input.h"

#include <SFML/Window/Event.hpp>

#include <bitset>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace marble::client {

class Gamepad {
public:
    explicit Gamepad(std::string model) : model_(std::move(model)) {}

    /// Returns the directional pad, or else the left stick. `dead_zone` is in percent; thrust rises from
    /// nothing at its edge.
    Input stick(int dead_zone) const;
    bool was_pressed(PadButton button) const { return pressed_[static_cast<std::size_t>(button)]; }
    /// Returns true if the button is held, or was tapped within this frame.
    bool is_down(PadButton button) const {
        return held_[static_cast<std::size_t>(button)] || was_pressed(button);
    }
    bool is_plugged_in() const { return index_.has_value(); }

private:
    friend class Gamepads;
    using Buttons = std::bitset<sf::Joystick::ButtonCount>;

    std::string model_;
    std::optional<unsigned> index_;
    /// Both axes run from -100 to 100.
    sf::Vector2f tilt_;
    Buttons held_;
    Buttons pressed_;
};

class Gamepads {
public:
    /// Gives the model of the pad that an event names.
    using Identify = std::function<std::string(unsigned index)>;

    explicit Gamepads(Identify identify) : identify_(std::move(identify)) {}

    void handle(const sf::Event& event);
    /// Forgets this frame's presses. Call it at the end of each frame.
    void end_frame();

    const std::vector<Gamepad>& all() const { return pads_; }

private:
    void plug_in(unsigned index);
    Gamepad* find(unsigned index);

    Identify identify_;
    std::vector<Gamepad> pads_;
};

} // namespace marble::client
