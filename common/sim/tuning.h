// The numbers that decide how marbles feel. The server sends them to its clients.
#pragma once

#include "common/sim/fixed.h"

namespace marble {

/// Not tunable: level files give their lines in px, on a grid of this size.
inline constexpr Fixed tile_size = 32_px;

// The collision code relies on these bounds: a marble reaches no further than the neighbouring tiles, and
// no product overflows.
inline constexpr Fixed min_marble_radius = 8_px;
inline constexpr Fixed max_marble_radius = 15_px;
inline constexpr Fixed max_gem_radius = 12_px;
inline constexpr Fixed max_top_speed = 24_px;
/// A bump can send a marble beyond top speed for the rest of that tick, but never beyond this.
inline constexpr Fixed max_speed = 64_px;

/// A bumper is a round post on the centre of its tile. Marbles leave it at `bumper_kick` at least.
inline constexpr Fixed bumper_radius = 12_px;
inline constexpr Fixed bumper_kick = 4.5_px;

/// Speeds are per tick, and accelerations per tick squared.
struct Tuning {
    Fixed marble_radius = 12_px;
    Fixed gem_radius = 8_px;
    Fixed thrust = 0.1_px;
    Fixed arrow_push = 0.04_px;
    Ratio speed_kept_on_floor = 0.99_ratio;
    Ratio speed_kept_on_rough = 0.95_ratio;
    Ratio speed_kept_on_smooth = 1_ratio;
    Fixed top_speed = 20_px;
    Ratio wall_bounce = 0.5_ratio;
    Ratio marble_bounce = 0.9_ratio;
    /// A contact slower than this along its normal slides and does not bounce.
    Fixed slide_speed = 0.25_px;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

} // namespace marble
