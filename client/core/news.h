// What is worth telling the players, found by comparing two snapshots. It is never predicted, so never wrong.
#pragma once

#include "common/rules/round.h"

#include <optional>
#include <vector>

namespace marble {

struct News {
    enum class Kind : std::uint8_t {
        /// `subject` fell, through `culprit` if there is one.
        Fall,
        /// `subject` reached the exit.
        Finish,
        /// For `team`, by `subject` unless it was an own goal.
        Goal,
        /// `subject` won it, if anyone did.
        BoutOver,
        Overtime,
        Results,
    };

    Kind kind;
    std::optional<Slot> subject{};
    std::optional<Slot> culprit{};
    Team team = Team::Orange;
};

bool is_overtime(const Round& round, const Setup& setup);

/// Adds what happened between the two.
void gather_news(const Round& before, const Round& after, const Setup& setup, std::vector<News>& news);

} // namespace marble
