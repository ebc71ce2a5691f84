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
        /// `subject` scored for `team`, or with no subject it was an own goal.
        Goal,
        /// `subject` won the bout, if anyone did.
        BoutOver,
        Overtime,
        Results,
    };

    Kind kind;
    std::optional<Slot> subject{};
    std::optional<Slot> target{};
    Team team = Team::Orange;
};

bool is_overtime(const Round& round, const Setup& setup);

/// Appends what happened between `before` and `after` to `events`.
void find_confirmed_events(const Round& before, const Round& after, const Setup& setup,
                           std::vector<ConfirmedEvent>& events);

} // namespace marble::client
