// What a server tells programs that follow its games. It holds no address, identity or arena code. An arena
// is given by its index, from 0.
#pragma once

#include "common/net/match_messages.h"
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

struct PauseChanged {
    std::size_t arena = 0;
    bool is_paused = false;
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
    std::string arena_name{};

    friend bool operator==(const RoundSummary&, const RoundSummary&) = default;
};

struct CupSummary {
    std::size_t arena = 0;
    std::string arena_name;
    WallTime ended_at{};
    std::int32_t rounds = 0;
    /// The champion is first.
    std::vector<CupStanding> standings;
};

using GameEvent =
    std::variant<PlayerJoined, PlayerLeft, RoundStarted, PauseChanged, GoalScored, RoundSummary, CupSummary>;

/// A cup as the records store it. Unlike the events above, it holds identities.
struct CupResult {
    CupSummary summary;
    /// There is an id, or for a bot nothing, for each of the standings.
    std::vector<std::optional<PlayerRecordId>> players;
    /// The records know the cup's rounds by the names of their replays.
    std::vector<std::string> replays;
};

} // namespace marble::server
