// What a place on the navigation grid costs a bot, beyond its length.
#pragma once

#include "common/bots/terrain.h"

#include <cstdint>

namespace marble::inline bots {

struct NavCosts {
    /// These are added to each step from the place: for what is slow, and for what may go wrong.
    std::uint8_t delay = 0;
    std::uint8_t risk = 0;
    /// Arrows, fields and spinners push about this way, so a step against it costs more.
    std::int8_t push_x = 0;
    std::int8_t push_y = 0;
    /// The channel whose switch must be on to pass, or zero.
    std::uint8_t channel = 0;
};

NavCosts costs_at(const Terrain& terrain, Vec point);

} // namespace marble::inline bots
