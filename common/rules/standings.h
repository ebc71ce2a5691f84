// Who is ahead, and who has won.
#pragma once

#include "common/rules/round.h"

#include <optional>
#include <variant>
#include <vector>

namespace marble {

/// The slots in use, best first: by team, by score, and then by who finished earlier or has less far to go.
/// While a race is on, how far there is to go comes before the score.
std::vector<Slot> standings(const Round& round, const Setup& setup);

/// Whether the two have the same score, and the same time.
bool are_level(const Round& round, Slot a, Slot b);

using Winner = std::variant<Slot, Team>;

/// Nothing for a draw, which includes a round in which nobody scored.
std::optional<Winner> winner(const Round& round, const Setup& setup);

} // namespace marble
