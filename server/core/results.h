// The results and replays that a server hands on to be saved.
#pragma once

#include "common/crypto/keys.h"
#include "common/rules/options.h"
#include "common/rules/round.h"
#include "common/sim/tick.h"
#include "common/sim/tuning.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::server {

/// Rounds compare only if their level, mode, tuning and rules are the same, so each such set has its own
/// leaderboard.
struct LeaderboardKey {
    friend bool operator==(const LeaderboardKey& a, const LeaderboardKey& b) {
        return a.level_hash == b.level_hash && a.mode == b.mode && a.tuning == b.tuning && a.rules == b.rules;
    }

    Digest level_hash{};
    std::string mode;
    Tuning tuning;
    /// The level's name is only for show, and no part of the key.
    std::string level_name;
    Rules rules{};
};

/// A person, as the records know them.
struct PlayerRecordId {
    PublicKey identity{};
    /// Tells the players at one screen apart, counting from 0.
    std::uint8_t guest = 0;
    std::string name;
};

/// A finish is saved at once, so it holds even if the player leaves or the round is cut short.
struct FinishTime {
    LeaderboardKey leaderboard_key;
    PlayerRecordId who;
    Ticks time{};
    /// The name of the replay's file. The chunk with the finish in it has come before this.
    std::string replay{};
    std::size_t replay_size = 0;
};

struct PlayerResult {
    PlayerRecordId who;
    /// Places count from 1, among people and bots.
    std::uint32_t place = 0;
    std::int32_t score = 0;
    bool won = false;
    std::optional<Ticks> finish_time{};
    std::optional<Team> team{};
};

/// A person or a bot in the results of a round, with nothing that is private.
struct Placing {
    std::string name;
    bool bot = false;
    std::optional<Team> team{};
    std::uint32_t place = 0;
    std::int32_t score = 0;
    std::optional<Ticks> finish_time{};

    friend bool operator==(const Placing&, const Placing&) = default;
};

struct RoundOutcome {
    /// The winner is a player's name or a team's. A draw has none.
    std::optional<std::string> winner{};
    /// The scores are indexed by team, in a round that has teams.
    std::optional<std::array<std::int32_t, 2>> team_scores{};

    friend bool operator==(const RoundOutcome&, const RoundOutcome&) = default;
};

/// The result of a round that was played to its end, as the records store it.
struct RoundResult {
    LeaderboardKey leaderboard_key;
    Ticks length{};
    std::vector<PlayerResult> players{};
    std::string replay{};
    /// The arena's index, from 0.
    std::size_t arena = 0;
    RoundOutcome outcome{};
    std::vector<Placing> bots{};
    std::string arena_name{};
};

struct ReplayFileChunk {
    /// The name of the file, which holds nothing that a player chose.
    std::string name;
    std::size_t offset = 0;
    Bytes bytes;
    bool is_last = false;
};

} // namespace marble::server
