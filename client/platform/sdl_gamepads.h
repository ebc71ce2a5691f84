// Reads gamepads through SDL's controller layer, whose database knows which button is which on hundreds of
// models.
#pragma once

#include "client/store/pad_buttons.h"

#include <SFML/Window/Event.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace marble::client {

/// It starts no other part of SDL. If SDL cannot start, there are no pads. Only one may live at a time.
class SdlGamepads {
public:
    SdlGamepads();
    SdlGamepads(const SdlGamepads&) = delete;
    SdlGamepads& operator=(const SdlGamepads&) = delete;
    ~SdlGamepads();

    /// Returns what has happened since the last call, in the form that `Gamepads` takes. The pads that were
    /// plugged in at the start are reported too.
    std::vector<sf::Event> poll();
    /// Returns a text that is the same whenever this pad is plugged in.
    std::string model(unsigned id) const;

private:
    struct Pad {
        std::shared_ptr<void> controller;
        std::string model;
        PadButtons pulled_triggers{};
    };

    void open(int device, std::vector<sf::Event>& events);
    void move_axis(unsigned id, int axis, int value, std::vector<sf::Event>& events);

    std::map<unsigned, Pad> pads_;
};

} // namespace marble::client
