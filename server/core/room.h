// A room is an arena with its clients, chat, votes and replication.
#pragma once

#include "server/core/arena.h"
#include "server/core/outbox.h"
#include "server/core/replicator.h"
#include "server/core/voting.h"

#include <string>
#include <vector>

namespace marble::server {

class Room {
public:
    Room(const ServerConfig& config, std::size_t index, std::string code, std::uint64_t seed)
        : arena(config, seed), index_(index), code_(std::move(code)) {}

    std::size_t index() const { return index_; }
    /// Returns the arena's code, which is empty unless it is private.
    const std::string& code() const { return code_; }
    ArenaStatus status() const;

    /// Applies the clients' input, plays a tick, replicates it, and reports its results.
    void tick(Time now, WallTime wall_now, Outbox& out);

    Arena arena;
    ChatLog chat;
    Voting voting;
    Replicator replicator;
    /// The server owns the sessions. All the work for one arena is done in one go, while it is in the CPU's
    /// cache.
    std::vector<Session*> sessions;

private:
    void report(Phase before, Outbox& out);
    void report_finishes(Outbox& out);
    void report_result(Outbox& out);
    LogLine log_line(std::string message) const;

    std::size_t index_;
    std::string code_;
    RoundNumber round_ = 0;
};

} // namespace marble::server
