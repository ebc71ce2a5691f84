// Queries about the ground ahead of a bot.
#pragma once

#include "common/sim/map.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

namespace marble::inline bots {

struct Terrain {
    const Map& map;
    const Tuning& tuning;
    /// If there is a world, floor that has gone or is about to counts as a drop.
    const World* world = nullptr;
    /// The bot times its way over decks and through doors, so the decks count as floor and the doors as open.
    /// Without a world they always do.
    bool is_timed = false;

    bool is_drop(Vec point) const;
    /// Returns true if a bar that does not move out of the way leaves no room for a marble at `point`.
    bool is_barred(Vec point) const;

    /// Returns true if a drop lies within `margin` of `point`, measured along the axes.
    bool near_drop(Vec point, Fixed margin) const;

    /// Returns true if a marble can roll straight from `from` to `to` without touching a wall, and with its
    /// centre at least `margin` from every drop.
    bool can_roll(Vec from, Vec to, Fixed margin) const;

    /// Returns how far a marble can roll from `from` along `way` before it falls. It returns `limit` if that
    /// is further, or if a wall would stop it first.
    Fixed room_ahead(Vec from, Vec way, Fixed limit) const;
};

} // namespace marble::inline bots
