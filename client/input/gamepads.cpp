#include "client/input/gamepads.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace marble {
namespace {

/// A bit for each button's number. Pads disagree on the small buttons in the middle, so two are taken for
/// each.
constexpr unsigned long long numbers_of(PadButton button) {
    constexpr std::array<unsigned long long, 6> numbers{1U << 0U,
                                                        1U << 1U,
                                                        1U << 3U,
                                                        1U << 0U | 1U << 2U | 1U << 4U | 1U << 5U,
                                                        1U << 6U | 1U << 8U,
                                                        1U << 7U | 1U << 9U};
    return numbers[static_cast<std::size_t>(button)];
}

/// A stick seldom gets all the way out.
constexpr float full_at = 95;

} // namespace

Input Gamepad::stick(int dead_zone) const {
    const bool cross = axes_[sf::Joystick::PovX] != 0 || axes_[sf::Joystick::PovY] != 0;
    const float x = axes_[cross ? sf::Joystick::PovX : sf::Joystick::X];
    const float y = axes_[cross ? sf::Joystick::PovY : sf::Joystick::Y];
    // The zone is round, so that it does not pull the steering towards the axes.
    const float tilt = std::hypot(x, y);
    const auto dead = static_cast<float>(dead_zone);
    if (tilt <= dead) {
        return {};
    }
    const float scale = std::min((tilt - dead) / (full_at - dead), 1.F) * Input::full / tilt;
    return steering(static_cast<int>(std::lround(x * scale)), static_cast<int>(std::lround(y * scale)));
}

bool Gamepad::was_pressed(PadButton button) const {
    return (pressed_ & Buttons{numbers_of(button)}).any();
}

bool Gamepad::is_down(PadButton button) const {
    return ((held_ | pressed_) & Buttons{numbers_of(button)}).any();
}

Gamepads Gamepads::of_this_machine() {
    Gamepads pads{[](unsigned index) {
        const sf::Joystick::Identification id = sf::Joystick::getIdentification(index);
        return fmt::format("{:x}:{:x} {}", id.vendorId, id.productId, id.name.toAnsiString());
    }};
    sf::Joystick::update();
    for (unsigned index = 0; index < sf::Joystick::Count; ++index) {
        if (sf::Joystick::isConnected(index)) {
            pads.plug_in(index);
        }
    }
    return pads;
}

void Gamepads::handle(const sf::Event& event) {
    const bool pressed = event.type == sf::Event::JoystickButtonPressed;
    if (event.type == sf::Event::JoystickConnected) {
        plug_in(event.joystickConnect.joystickId);
    } else if (event.type == sf::Event::JoystickDisconnected) {
        if (Gamepad* pad = find(event.joystickConnect.joystickId)) {
            *pad = Gamepad{pad->model_};
        }
    } else if (event.type == sf::Event::JoystickMoved) {
        if (Gamepad* pad = find(event.joystickMove.joystickId)) {
            pad->axes_[event.joystickMove.axis] = event.joystickMove.position;
        }
    } else if (pressed || event.type == sf::Event::JoystickButtonReleased) {
        if (Gamepad* pad = find(event.joystickButton.joystickId)) {
            pad->held_[event.joystickButton.button] = pressed;
            pad->pressed_ |=
                pressed ? Gamepad::Buttons{}.set(event.joystickButton.button) : Gamepad::Buttons{};
        }
    }
}

void Gamepads::end_frame() {
    for (Gamepad& pad : pads_) {
        pad.pressed_ = {};
    }
}

/// Into the place of a missing pad of its model; or else of any missing pad, which it most likely replaces.
void Gamepads::plug_in(unsigned index) {
    if (find(index) != nullptr) {
        return;
    }
    const std::string model = identify_(index);
    auto place = std::find_if(pads_.begin(), pads_.end(),
                              [&](const Gamepad& pad) { return !pad.index_ && pad.model_ == model; });
    if (place == pads_.end()) {
        place = std::find_if(pads_.begin(), pads_.end(), [](const Gamepad& pad) { return !pad.index_; });
    }
    Gamepad& pad = place != pads_.end() ? *place : pads_.emplace_back(model);
    pad.model_ = model;
    pad.index_ = index;
}

Gamepad* Gamepads::find(unsigned index) {
    const auto found =
        std::find_if(pads_.begin(), pads_.end(), [&](const Gamepad& pad) { return pad.index_ == index; });
    return found == pads_.end() ? nullptr : &*found;
}

} // namespace marble
