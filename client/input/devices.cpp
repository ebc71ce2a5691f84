#include "client/input/devices.h"

#include <algorithm>
#include <cmath>

namespace marble::client {

namespace {

/// A stick seldom gets all the way out.
constexpr float full_at = 95;

} // namespace

void Keyboard::handle(const InputEvent& event) {
    if (event.kind == InputEvent::FocusLost) {
        release_all(); // The release will go to another window.
    } else if (const auto pressed = event.pressed_key()) {
        held_.set(static_cast<std::size_t>(*pressed));
        pressed_.set(static_cast<std::size_t>(*pressed));
    } else if (event.kind == InputEvent::KeyUp && event.key) {
        held_.reset(static_cast<std::size_t>(*event.key));
    }
}

Input Gamepad::stick(int dead_zone) const {
    const auto push = [&](PadButton less, PadButton more) {
        return (is_down(more) ? 100.F : 0.F) - (is_down(less) ? 100.F : 0.F);
    };
    const Vec2 cross{push(PadButton::Left, PadButton::Right), push(PadButton::Up, PadButton::Down)};
    return stick_input(cross != Vec2{} ? cross : tilt_, dead_zone);
}

Input stick_input(Vec2 position, int dead_zone) {
    const auto [x, y] = position;
    // The zone is round, so that it does not pull the steering towards the axes.
    const float tilt = std::hypot(x, y);
    const auto dead = static_cast<float>(dead_zone);
    if (tilt <= dead) {
        return {};
    }
    const float scale = std::min((tilt - dead) / (full_at - dead), 1.F) * Input::full / tilt;
    return steering(static_cast<int>(std::lround(x * scale)), static_cast<int>(std::lround(y * scale)));
}

void Gamepads::handle(const InputEvent& event) {
    Gamepad* pad = find(event.pad);
    const auto button = static_cast<std::size_t>(event.pad_button);
    if (pad == nullptr) {
        if (event.kind == InputEvent::PadConnected) {
            plug_in(event.pad, event.pad_model);
        }
    } else if (event.kind == InputEvent::PadDisconnected) {
        *pad = Gamepad{pad->model_};
    } else if (event.kind == InputEvent::PadStickX) {
        pad->tilt_.x = event.amount;
    } else if (event.kind == InputEvent::PadStickY) {
        pad->tilt_.y = event.amount;
    } else if (event.kind == InputEvent::PadButtonDown) {
        pad->held_.set(button);
        pad->pressed_.set(button);
    } else if (event.kind == InputEvent::PadButtonUp) {
        pad->held_.reset(button);
    }
}

void Gamepads::end_frame() {
    for (Gamepad& pad : pads_) {
        pad.pressed_ = {};
    }
}

/// Puts a pad into the place of a missing pad of its model; or else of any missing pad, which it most likely
/// replaces.
void Gamepads::plug_in(unsigned index, const std::string& model) {
    auto place =
        std::ranges::find_if(pads_, [&](const Gamepad& pad) { return !pad.index_ && pad.model_ == model; });
    if (place == pads_.end()) {
        place = std::ranges::find_if(pads_, [](const Gamepad& pad) { return !pad.index_; });
    }
    Gamepad& pad = place != pads_.end() ? *place : pads_.emplace_back(model);
    pad.model_ = model;
    pad.index_ = index;
}

Gamepad* Gamepads::find(unsigned index) {
    const auto found = std::ranges::find_if(pads_, [&](const Gamepad& pad) { return pad.index_ == index; });
    return found == pads_.end() ? nullptr : &*found;
}

} // namespace marble::client
