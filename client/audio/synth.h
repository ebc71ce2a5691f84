// All the sounds in the game, made by code. They are plain samples, so they need no audio device.
#pragma once

#include "client/platform/sound_output.h"
#include "common/sim/tile.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::client {

/// Samples are mono.
using Samples = std::vector<std::int16_t>;

enum class Cue : std::uint8_t {
    Click,
    Thud,
    Boing,
    Gem,
    PowerUp,
    Checkpoint,
    Dash,
    Shock,
    Fall,
    Count,
    Go,
    Goal,
    Fanfare,
    Tick
};
inline constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::Tick) + 1;

Samples synthesise(Cue cue);

/// Returns a seamless loop for floor, rough or smooth ground.
Samples synthesise_rolling(Ground ground);

} // namespace marble::client
