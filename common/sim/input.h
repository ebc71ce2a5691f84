// All that a player or a bot can do in one tick.
#pragma once

#include <cstdint>

namespace marble::inline sim {

struct Input {
    /// The length of `(x, y)` that gives full thrust. The step scales a longer one down.
    static constexpr int full = 100;

    std::int8_t x = 0;
    std::int8_t y = 0;
    /// The button asks for a dash. The step ignores it: dashes belong to the rules.
    bool button = false;

    friend constexpr bool operator==(Input, Input) = default;
};

/// Makes an input with no button. Each part must be within `Input::full` of zero.
constexpr Input steering(int x, int y) {
    return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)};
}

} // namespace marble::inline sim
