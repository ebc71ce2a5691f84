// The ranges within which a round from the network is safe to step.
#pragma once

#include "common/rules/round.h"

namespace marble {

/// The largest map, and room to fall off it.
inline constexpr Fixed lowest_coordinate = tile_size * -32;
inline constexpr Fixed highest_coordinate = tile_size * (max_map_side + 32);
inline constexpr Ticks longest_phase = max_time_limit;
inline constexpr std::int32_t max_score = 1'000'000'000;

} // namespace marble
