// Where a bot wants to be, in each of the modes that have no route to follow.
#pragma once

#include "common/bots/situation.h"

#include <optional>

namespace marble {

Errand choose_errand(const Situation& now);

// For the tactics themselves.

/// Where a marble will be by the time that this bot gets there, as far as its skill can tell.
Vec ahead_of(const Marble& target, const Situation& now);

/// A power-up that is close by, if the bot has none.
std::optional<Errand> fetch_power_up(const Situation& now);

Errand play_football(const Situation& now);

} // namespace marble
