// A room is an arena with its clients, chat, votes and replication.
#pragma once

#include "server/core/arena.h"
#include "server/core/outbox.h"
#include "server/core/replicator.h"
#include "server/core/round_reporter.h"
#include "server/core/voting.h"

#include <string>
#include <vector>

namespace marble::server {

/// What a room needs of its server to handle a request. The limits and the mutes hold across all rooms.
struct RequestContext {
    FloodControl& flood_control;
    const BanList& bans;
    Time now;
    WallTime wall_now;
    Outbox& out;
};

class Room {
public:
    Room(const ServerConfig& config, std::size_t index, std::string code, std::uint64_t seed)
        : arena(config, seed), index_(index), code_(std::move(code)), reporter_(index) {}

    std::size_t index() const { return index_; }
    /// Returns the arena's code, which is empty unless it is private.
    const std::string& code() const { return code_; }
    ArenaStatus status() const;

    /// Applies the clients' input, plays a tick, replicates it, and reports its results.
    void tick(Time now, WallTime wall_now, Outbox& out);
    /// Answers what one of the room's players asks for: chat, a command, a vote, a replay, or to watch.
    void handle_request(const Request& request, Session& session, const RequestContext& context);
    /// Closes a vote that is decided, and returns who has been voted out.
    std::optional<PlayerId> count_votes() { return voting_.count_votes(arena, chat); }
    /// Drops all that the last people have left, so that the next inherit nothing.
    void reset(Outbox& out);

    Arena arena;
    ChatLog chat;
    Replicator replicator;
    /// The server owns the sessions. All the work for one arena is done in one go, while it is in the CPU's
    /// cache.
    std::vector<Session*> sessions;

private:
    // These return the reply, for the sender alone.
    std::optional<std::string> handle_chat(const std::string& text, const Session& session,
                                           const Sender& sender, const RequestContext& context);
    std::optional<std::string> handle_chat_command(const std::string& line, const Session& session,
                                                   const Sender& sender, Outbox& out) const;
    bool is_immune_to_votes(PlayerId player_id) const;

    std::size_t index_;
    std::string code_;
    RoundReporter reporter_;
    Voting voting_;
};

} // namespace marble::server
