#include "client/input/gamepads.h"

#include <algorithm>
#include <cmath>

namespace marble::client {
namespace {

/// A stick seldom gets all the way out.
constexpr float full_at = 95;

} // namespace

Input Gamepad::stick(int dead_zone) const {
    const auto push = [&](PadButton less, PadButton more) {
        return (is_down(more) ? 100.F : 0.F) - (is_down(less) ? 100.F : 0.F);
    };
    const sf::Vector2f cross{push(PadButton::Left, PadButton::Right), push(PadButton::Up, PadButton::Down)};
    const auto [x, y] = cross != sf::Vector2f{} ? cross : tilt_;
    // The zone is round, so that it does not pull the steering towards the axes.
    const float tilt = std::hypot(x, y);
    const auto dead = static_cast<float>(dead_zone);
    if (tilt <= dead) {
        return {};
    }
    const float scale = std::min((tilt - dead) / (full_at - dead), 1.F) * Input::full / tilt;
    return steering(static_cast<int>(std::lround(x * scale)), static_cast<int>(std::lround(y * scale)));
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
            float& axis = event.joystickMove.axis == sf::Joystick::X ? pad->tilt_.x : pad->tilt_.y;
            axis = event.joystickMove.position;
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

/// Puts a pad into the place of a missing pad of its model; or else of any missing pad, which it most likely
/// replaces.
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

} // namespace marble::client
