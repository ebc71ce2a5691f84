// Works out who is ahead, and who has won.
#pragma once

#include "common/rules/round.h"

#include <optional>
#include <variant>
#include <vector>

namespace marble::inline rules {

/// Returns the slots in use, best first: by team, by score, and then by who finished earlier or has less far
/// to go. While a race is on, how far there is to go comes before the score.
std::vector<Slot> standings(const Round& round, const Setup& setup);

struct Placed {
    /// Places count from 1.
    std::size_t place = 0;
    Slot slot = 0;
};

/// Returns the standings with their places. Two of one team with the same score and time share a place,
/// unless they are still racing, or the rule `sudden_death` breaks their tie in the results.
std::vector<Placed> places(const Round& round, const Setup& setup);

using Winner = std::variant<Slot, Team>;

/// Returns nothing if nobody scored, or for a draw, which the rule `sudden_death` rules out.
std::optional<Winner> winner(const Round& round, const Setup& setup);

/// What decided a round that has a winner.
enum class Decider : std::uint8_t {
    Score,
    ScoreLimit,
    SuddenDeath,
    /// The scores stayed level, and the ball was nearer to the losers' goal.
    Territory,
    /// The scores stayed level, and the winner had reached theirs first.
    Countback,
    Lot,
    /// Two finished in the same tick.
    PhotoFinish,
};

Decider decider(const Round& round, const Setup& setup);

} // namespace marble::inline rules
