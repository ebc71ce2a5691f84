// The events that a window would get from a gamepad.
#pragma once

#include "client/platform/input_event.h"

namespace marble::test {

using namespace client;

inline InputEvent pad_plugged(unsigned index, const std::string& model = "") {
    return {.kind = InputEvent::PadConnected, .pad = index, .pad_model = model};
}

inline InputEvent pad_moved(unsigned index, InputEvent::Kind axis, float position) {
    return {.kind = axis, .amount = position, .pad = index};
}

inline InputEvent pad_button(unsigned index, PadButton button, bool down = true) {
    return {.kind = down ? InputEvent::PadButtonDown : InputEvent::PadButtonUp,
            .pad = index,
            .pad_button = button};
}

} // namespace marble::test
