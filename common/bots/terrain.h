// What a bot can tell about the ground ahead.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

namespace marble {

struct Terrain {
    const Map& map;
    const Tuning& tuning;
    /// If there is one, floor that has gone or is about to counts as a drop.
    const World* world = nullptr;

    bool is_drop(Vec point) const;

    /// Whether a drop lies within `margin` of `point`, measured along the axes.
    bool near_drop(Vec point, Fixed margin) const;

    /// Whether a marble can roll straight from `from` to `to` without touching a wall, and with its centre at
    /// least `margin` from every drop.
    bool can_roll(Vec from, Vec to, Fixed margin) const;

    /// How far a marble can roll from `from` along `way` before it falls. `limit` if that is further, or if a
    /// wall would stop it first.
    Fixed room_ahead(Vec from, Vec way, Fixed limit) const;
};

} // namespace marble
