// Puts players into two teams, and keeps those level in number and in people.
#pragma once

#include "common/rules/round.h"

namespace marble::inline rules {

/// Spawns a newcomer: on the team that they chose or that needs them more, or apart from the others in a
/// round without teams.
void admit_to_side(Round& round, const Setup& setup, Slot slot);

/// Moves players from the larger team to the smaller. Bots change sides at any time, and people only while
/// the marbles are lined up, or if a side is empty. Those who chose their team move only in that last case.
/// It does nothing in a round without teams.
void balance_teams(Round& round, const Setup& setup);

/// Returns true if two slots play against each other.
bool are_opponents(const Round& round, const Setup& setup, Slot a, Slot b);

} // namespace marble::inline rules
