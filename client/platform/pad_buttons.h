// The buttons of a gamepad, by the names that they have on an Xbox pad, and what they can be bound to.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

namespace marble::client {

/// The last four buttons are the directional pad, which always steers.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Back,
    Start,
    Up,
    Down,
    Left,
    Right
};

/// These are the buttons that can be bound.
inline constexpr std::array<std::string_view, 12> pad_button_names{
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Left stick", "Right stick", "Back", "Start"};

using PadButtons = std::set<PadButton>;

enum class PadAction : std::uint8_t { Dash, Camera, Scores, Menu, Emote };
inline constexpr std::array<std::string_view, 5> pad_action_names{"dash", "camera", "scores", "menu",
                                                                  "emote"};

} // namespace marble::client
