// The gamepads, in the order in which they were first plugged in. One that is unplugged keeps its place.
#pragma once

#include "common/sim/input.h"

#include <SFML/Window/Event.hpp>

#include <bitset>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// What the buttons do, by their numbers on common pads.
enum class PadButton : std::uint8_t { Accept, Back, Camera, Dash, Scores, Menu };

class Gamepad {
public:
    explicit Gamepad(std::string model) : model_(std::move(model)) {}

    /// The cross, or else the left stick. `dead_zone` is in percent; thrust rises from nothing at its edge.
    Input stick(int dead_zone) const;
    bool was_pressed(PadButton button) const;
    bool is_down(PadButton button) const;
    bool is_plugged_in() const { return index_.has_value(); }

private:
    friend class Gamepads;
    using Buttons = std::bitset<sf::Joystick::ButtonCount>;

    std::string model_;
    std::optional<unsigned> index_;
    std::array<float, sf::Joystick::AxisCount> axes_{};
    Buttons held_;
    Buttons pressed_;
};

class Gamepads {
public:
    /// Gives the model of the pad at one of SFML's indexes.
    using Identify = std::function<std::string(unsigned index)>;

    explicit Gamepads(Identify identify) : identify_(std::move(identify)) {}

    /// With the pads that are plugged in already, for which SFML sends no event.
    static Gamepads of_this_machine();

    void handle(const sf::Event& event);
    /// Call at the end of each frame.
    void end_frame();

    const std::vector<Gamepad>& all() const { return pads_; }

private:
    void plug_in(unsigned index);
    Gamepad* find(unsigned index);

    Identify identify_;
    std::vector<Gamepad> pads_;
};

} // namespace marble
