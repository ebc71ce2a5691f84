// Carries a player's input from frames to ticks. At a high frame rate most frames hold no tick, and a tap
// that fell in such a frame would be lost.
#pragma once

#include "common/sim/input.h"

namespace marble::client {

class InputLatch {
public:
    /// Notes one frame's input. The button and each axis are latched apart, so one that is held hides no tap
    /// of another.
    void note(Input input) {
        newest_ = input;
        latched_ = {input.x != 0 ? input.x : latched_.x, input.y != 0 ? input.y : latched_.y,
                    input.button || latched_.button};
        is_fresh_ = true;
    }

    /// Returns the input for one tick. The first tick of a frame gets the taps, and later ones only that
    /// frame's input.
    Input take() {
        const Input input = is_fresh_ ? latched_ : newest_;
        latched_ = {};
        is_fresh_ = false;
        return input;
    }

private:
    Input newest_;
    Input latched_;
    bool is_fresh_ = false;
};

} // namespace marble::client
