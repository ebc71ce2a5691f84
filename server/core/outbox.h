// All that the parts of a server hand to the shell around it.
#pragma once

#include "server/core/counters.h"
#include "server/core/log_line.h"
#include "server/core/results.h"

#include <variant>
#include <vector>

namespace marble {

/// A round has begun there. The answer is `Server::show`.
struct LeaderboardWanted {
    Course course;
};

/// An admin has typed it into the chat. The answer is `Server::whisper`.
struct ChatCommand {
    PublicKey identity{};
    std::string name;
    std::size_t arena = 0;
    std::string line;
};

using ServerEvent =
    std::variant<LogLine, ReplayPiece, FinishTime, RoundResult, LeaderboardWanted, ChatCommand>;

struct Outbox {
    void log(LogLine line) { events.emplace_back(std::move(line)); }

    std::vector<Datagram> datagrams;
    std::vector<ServerEvent> events;
    ServerCounters counters;
    /// Where each packet is encoded before it is sealed.
    Bytes scratch;
};

} // namespace marble
