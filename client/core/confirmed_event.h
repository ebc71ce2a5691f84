// Finds what is worth announcing by comparing two snapshots. It is never predicted, so no rollback takes it
// back.
#pragma once

#include "common/rules/round.h"

#include <optional>
#include <vector>

namespace marble::client {

struct ConfirmedEvent {
    enum class Kind : std::uint8_t {
        /// `subject` fell, through `target` if there is one.
        Fall,
        /// `subject` reached the exit.
        Finish,
        /// `subject` scored for `team`, from a pass by `target` if there is one. An own goal has no subject.
        Goal,
        /// `subject` kept the ball out of their goal.
        Save,
        /// The ball was stuck, and is back on its spot.
        DroppedBall,
        /// `subject` won the bout, if anyone did, and in a round with teams for `team`.
        BoutOver,
        Overtime,
        Results,
    };

    Kind kind;
    std::optional<Slot> subject{};
    std::optional<Slot> target{};
    Team team = Team::Orange;
};

/// Appends what happened between `before` and `after` to `events`.
void find_confirmed_events(const Round& before, const Round& after, const Setup& setup,
                           std::vector<ConfirmedEvent>& events);

} // namespace marble::client
