// Formats times and wins, the same in the game, its chat and the status page.
#pragma once

#include "common/net/room_messages.h"

#include <string>

namespace marble::inline net {

/// Returns a text such as "12.30 s".
std::string format_seconds(Ticks time);

/// Returns the player's best time, or a text such as "3 wins in 7".
std::string format_result(const LeaderboardEntry& leader);

} // namespace marble::inline net
