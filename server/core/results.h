// What a server has to put on record.
#pragma once

#include "common/crypto/keys.h"
#include "common/sim/tick.h"
#include "common/sim/tuning.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// Rounds compare only if these three are the same, so each such set has its own leaderboard.
struct Course {
    friend bool operator==(const Course& a, const Course& b) {
        return a.level_hash == b.level_hash && a.mode == b.mode && a.tuning == b.tuning;
    }

    Digest level_hash{};
    std::string mode;
    Tuning tuning;
    /// Only for show.
    std::string level_name;
};

/// A person, as the records know them.
struct Entrant {
    PublicKey identity{};
    /// Which of the players at one screen, from 0.
    std::uint8_t guest = 0;
    std::string name;
};

/// It goes on record at once, so it holds even if they leave or the round is cut short.
struct FinishTime {
    Course course;
    Entrant who;
    Ticks time{};
    /// The name of its file. The piece with the finish in it has come before this.
    std::string replay{};
    std::size_t replay_size = 0;
};

struct Placing {
    Entrant who;
    /// From 1, among people and bots.
    std::uint32_t place = 0;
    std::int32_t score = 0;
    bool won = false;
    std::optional<Ticks> finish_time{};
};

/// Of a round that was played to its end. Bots are left out.
struct RoundResult {
    Course course;
    Ticks length{};
    std::vector<Placing> placings{};
    std::string replay{};
};

struct ReplayPiece {
    /// Of the file. It holds nothing that a player chose.
    std::string name;
    std::size_t offset = 0;
    Bytes bytes;
    bool is_last = false;
};

} // namespace marble
