// Spawns marbles: when they arrive, after a fall, and for a new bout.
#pragma once

#include "common/rules/round.h"

#include <span>

namespace marble::inline rules {

/// How long play runs on after a bout is decided, and how long marbles are then held on their places.
inline constexpr Ticks bout_linger = std::chrono::seconds{2};
inline constexpr Ticks bout_hold{150};

/// Puts a player's marble on their home, at rest and with no power-up.
void send_home(Round& round, Slot slot);

/// Makes the first of the `places` that the fewest others call home the player's, and puts them there.
void spawn_among(Round& round, std::span<const Vec> places, Slot slot);

/// Spawns a player on one of the level's starts, taking them so that players begin far apart.
void spawn_apart(Round& round, const Setup& setup, Slot slot);

/// Returns true if the marble has been falling for `respawn_time`.
bool has_fallen_away(const Round& round, Slot slot);

/// Respawns the marbles that have fallen, in the modes in which a fall is not the end. Call it once per tick.
void bring_back_fallen(Round& round);

/// Returns true if the bout was decided `bout_linger` ago or more.
bool is_bout_over(const Round& round);

/// Mends the map, and holds everyone on their home for a moment.
void begin_next_bout(Round& round, const Setup& setup);

} // namespace marble::inline rules
