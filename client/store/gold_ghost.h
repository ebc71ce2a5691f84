// Finds a ghost for a level that nobody has raced yet, by letting bots roll it.
#pragma once

#include "client/core/time_trial.h"
#include "common/bots/solve.h"

namespace marble::client {

class GoldGhostSearch {
public:
    explicit GoldGhostSearch(std::shared_ptr<const Level> level)
        : level_(std::move(level)), solver_(*level_) {}

    /// Plays one tick, and returns false once the search is over. That is at the first run that earns the
    /// level's gold, or else when the solver has tried all.
    bool step();
    /// Returns the best run so far.
    const std::optional<Ghost>& ghost() const { return ghost_; }

private:
    std::shared_ptr<const Level> level_;
    Solver solver_;
    TrialRun run_;
    std::optional<Ghost> ghost_;
};

} // namespace marble::client
