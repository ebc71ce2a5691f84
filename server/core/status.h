// A look inside a server, for admins and tests. It holds nobody's address, and no arena's code.
#pragma once

#include "common/crypto/keys.h"
#include "common/net/datagram.h"
#include "common/net/match_messages.h"
#include "common/rules/round.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace marble::server {

struct PlayerStatus {
    std::string name;
    bool bot = false;
    std::int32_t score = 0;
    std::chrono::milliseconds ping{};
    /// The state is absent while the player is loading the level; the position is then the start's.
    MarbleState state = MarbleState::Absent;
    Vec position;
    /// This is false while the player's seat is being kept for them.
    bool connected = true;
    bool spectator = false;
    bool ready = false;
    std::optional<Team> team{};
    /// The rank in the standings, from 0.
    std::size_t rank = max_players;
    Slot slot = 0;
    /// A bot has no transport.
    std::optional<TransportKind> transport{};
};

struct ArenaStatus {
    std::size_t people() const {
        return static_cast<std::size_t>(std::ranges::count(players, false, &PlayerStatus::bot));
    }

    std::string level;
    std::string mode;
    Phase phase = Phase::Waiting;
    Tick tick;
    std::vector<PlayerStatus> players;
    /// The arena's index, from 0.
    std::size_t index = 0;
    bool is_private = false;
    Digest level_hash{};
    /// The name is empty unless the config gives one.
    std::string name{};
    bool is_in_lobby = false;
    bool paused = false;
    std::optional<CupState> cup{};
    /// The number of the cup's round that is being played, or whose results are shown.
    std::int32_t cup_round = 0;
    /// A lobby has neither of these, and only a round with teams has their scores.
    std::optional<Ticks> time_left{};
    std::optional<std::array<std::int32_t, 2>> goals{};
};

/// Returns a text such as "playing, paused, round 2 of 5".
std::string describe_progress(const ArenaStatus& arena);

using ServerStatus = std::vector<ArenaStatus>;

} // namespace marble::server
