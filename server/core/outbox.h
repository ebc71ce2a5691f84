// All that the parts of a server hand to the loop around it: datagrams, events and counters.
#pragma once

#include "server/core/counters.h"
#include "server/core/game_event.h"
#include "server/core/log_line.h"
#include "server/core/results.h"

#include <variant>
#include <vector>

namespace marble::server {

/// Asks for the leaderboard of a round that has begun. The answer is `Server::set_leaderboard`.
struct LeaderboardWanted {
    LeaderboardKey leaderboard_key;
};

/// A command that an admin or a moderator has typed into the chat. The answer is `Server::send_notice`.
struct ChatCommand {
    PublicKey identity{};
    std::string name;
    std::size_t arena = 0;
    std::string line;
    Role role = Role::Moderator;
};

using ServerEvent = std::variant<LogLine, ReplayFileChunk, FinishTime, RoundResult, CupResult,
                                 LeaderboardWanted, ChatCommand, GameEvent>;

struct Outbox {
    void log(LogLine line) { events.emplace_back(std::move(line)); }

    std::vector<Datagram> datagrams;
    std::vector<ServerEvent> events;
    ServerCounters counters;
    /// Each packet is encoded here before it is encrypted.
    Bytes scratch;
};

} // namespace marble::server
