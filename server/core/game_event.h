// What a server tells programs that follow its games. It holds no address, identity or arena code. An arena
// is given by its index, from 0.
#pragma once

#include "server/core/ban_list.h"
#include "server/core/results.h"

#include <variant>

namespace marble::server {

struct PlayerJoined {
    std::size_t arena = 0;
    std::string name;
};

struct PlayerLeft {
    std::size_t arena = 0;
    std::string name;
    /// The cause is a word such as "quit", "timed_out" or "kicked".
    std::string why;
};

struct RoundStarted {
    std::size_t arena = 0;
    std::string level;
    std::string mode;
};

struct GoalScored {
    std::size_t arena = 0;
    Team team = Team::Orange;
    /// An own goal has no scorer.
    std::optional<std::string> scorer{};
    std::optional<std::string> assist{};
    std::array<std::int32_t, 2> team_scores{};
};

/// A round that was played to its end.
struct RoundSummary {
    /// Rounds that were stored in schema 1 have no arena.
    std::optional<std::size_t> arena{};
    std::string level;
    std::string mode;
    WallTime ended_at{};
    Ticks length{};
    RoundOutcome outcome{};
    std::string replay{};
    /// The best is first.
    std::vector<Placing> placings{};

    friend bool operator==(const RoundSummary&, const RoundSummary&) = default;
};

using GameEvent = std::variant<PlayerJoined, PlayerLeft, RoundStarted, GoalScored, RoundSummary>;

} // namespace marble::server
