// Gives points, and says when they end a round: at the score limit, at the time limit, or in sudden death.
#pragma once

#include "common/rules/round.h"

#include <string>

namespace marble::inline rules {

/// Changes a player's score, and notes the moment, by which the last ties are broken.
void award(Round& round, const Setup& setup, Slot slot, std::int32_t points);

/// Changes a team's score, and notes the moment likewise.
void award(Round& round, const Setup& setup, Team team, std::int32_t points);

/// Changes a player's score, and their team's with it.
void award_with_team(Round& round, const Setup& setup, Slot slot, std::int32_t points);

/// Returns the highest score of a team, or of a player in a round without teams.
std::int32_t top_score(const Round& round, const Setup& setup);

/// Returns true if two players, or the two teams, share the lead.
bool is_tied(const Round& round, const Setup& setup);

/// Returns true if one side alone has reached the score limit.
bool is_won_on_points(const Round& round, const Setup& setup);

/// Returns the moment of play at which the time runs out. In `sudden_death` a tie then puts it off.
Ticks final_whistle(const Round& round, const Setup& setup, bool sudden_death);

/// An `ends_at` for modes that are played to a limit of time or of score.
Ticks at_limit(const Round& round, const Setup& setup);

/// Returns true if the round has gone on past its time or its bouts, to break a tie.
bool has_gone_to_overtime(const Round& round, const Setup& setup);

/// Returns how the round is scored, in words for players.
std::string describe_scoring(const Setup& setup);

} // namespace marble::inline rules
