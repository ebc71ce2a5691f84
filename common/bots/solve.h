// Proves that a level can be finished, by letting a bot roll it.
#pragma once

#include "common/bots/bot_match.h"

#include <optional>

namespace marble::inline bots {

/// Finds the time that a lone bot takes from the start to the finish, ignoring the time limit. Among objects,
/// where the way and the timing matter, it keeps the best of several runs.
class Solver {
public:
    explicit Solver(const Level& level);

    /// Plays one tick, and returns false once the search is over.
    bool step();
    /// Returns the round of the run that is being tried.
    const Round& round() const { return match_.round(); }
    /// Returns nothing if the bot found no way. A person who uses speed or bounces might still find one.
    std::optional<Ticks> time() const { return best_; }

private:
    BotMatch match_;
    Ticks allowed_{};
    std::optional<Ticks> best_;
    int runs_ = 1;
};

/// Runs a `Solver` to its end.
std::optional<Ticks> solve(const Level& level);

} // namespace marble::inline bots
