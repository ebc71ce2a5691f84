// Reads gamepads through SDL's controller layer, whose database knows which button is which on hundreds of
// models.
#pragma once

#include "client/platform/input_event.h"
#include "client/platform/pad_buttons.h"

#include <map>
#include <memory>
#include <vector>

namespace marble::client {

/// It starts no other part of SDL. If SDL cannot start, there are no pads. Only one may live at a time.
class SdlGamepads {
public:
    SdlGamepads();
    SdlGamepads(const SdlGamepads&) = delete;
    SdlGamepads& operator=(const SdlGamepads&) = delete;
    ~SdlGamepads();

    /// Returns what has happened since the last call. The pads that were
    /// plugged in at the start are reported too.
    std::vector<InputEvent> poll();

private:
    struct Pad {
        std::shared_ptr<void> controller;
        PadButtons pulled_triggers{};
    };

    void open(int device, std::vector<InputEvent>& events);
    void move_axis(unsigned id, int axis, int value, std::vector<InputEvent>& events);

    std::map<unsigned, Pad> pads_;
};

} // namespace marble::client
