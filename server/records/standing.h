// A player's row on one leaderboard, as an admin sees it.
#pragma once

#include "common/net/room_messages.h"
#include "server/core/results.h"

#include <functional>

namespace marble::server {

struct Standing {
    /// These two are the row's key in the records.
    std::int64_t course_id = 0;
    std::int64_t player_id = 0;
    PublicKey identity{};
    std::string level;
    std::string mode;
    LeaderboardEntry entry;
};

using PlayerFilter = std::function<bool(const PublicKey& identity, const std::string& name)>;

} // namespace marble::server
