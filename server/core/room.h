// A room is an arena with its clients, its owner, and its match flow, chat, votes and replication.
#pragma once

#include "server/core/arena.h"
#include "server/core/match_flow.h"
#include "server/core/outbox.h"
#include "server/core/replicator.h"
#include "server/core/round_reporter.h"
#include "server/core/voting.h"

#include <functional>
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
    std::function<ArenaList()> list_arenas;
};

/// Which of a server's arenas a room is.
struct RoomAddress {
    std::size_t index = 0;
    /// The code is empty unless the arena is private, and the name unless the config gives one.
    std::string code{};
    std::string name{};
};

class Room {
public:
    /// The ownership passes on from someone who has been silent for this long, until they are back.
    static constexpr std::chrono::seconds owner_timeout{10};
    /// So it does from someone who keeps a lobby or a pause waiting for this long, with no sign of life.
    static constexpr std::chrono::seconds owner_idle_limit{120};

    Room(const ServerConfig& config, RoomAddress address, std::uint64_t seed);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    /// Takes a new config. What the owner has chosen stays.
    void configure(ServerConfig config);
    /// Makes an admin's change, which holds until the next `configure`, and goes before what the owner has
    /// chosen so far.
    void override_config(const std::function<void(ServerConfig&)>& change);

    std::size_t index() const { return address_.index; }
    const std::string& code() const { return address_.code; }
    const std::string& name() const { return address_.name; }
    ArenaStatus status() const;

    /// Applies the clients' input, plays a tick, replicates it, and reports its results.
    void tick(Time now, WallTime wall_now, RelayBudget& relay_budget, Outbox& out);
    /// Answers what one of the room's players asks for.
    void handle_request(const Request& request, Session& session, const RequestContext& context);
    /// Closes a vote that is decided, and returns who has been voted out.
    std::optional<PlayerId> count_votes() { return voting_.count_votes(arena, chat); }
    /// Returns the players whom the owner has removed since the last call.
    std::set<PlayerId> take_removed() { return std::exchange(removed_, {}); }
    /// Drops all that the last people have left, so that the next inherit nothing.
    void reset(Outbox& out);

    Arena arena;
    MatchFlow flow;
    ChatLog chat;
    Replicator replicator;
    /// The server owns the sessions. All the work for one arena is done in one go, while it is in the CPU's
    /// cache.
    std::vector<Session*> sessions;

private:
    /// A reply is for the sender alone.
    using Reply = std::optional<std::string>;

    struct Caller {
        bool has_slot(Slot slot) const { return std::ranges::count(session.seats().slots, slot) > 0; }

        Session& session;
        Sender sender;
        const RequestContext& context;
    };

    // These are in room_requests.cpp.
    Reply handle(const Say& say, const Caller& caller);
    Reply handle(const ShowEmote& request, const Caller& caller);
    Reply handle(const ProposeLevel& proposal, const Caller& caller);
    Reply handle(const ProposeKick& proposal, const Caller& caller);
    Reply handle(const CastVote& cast_vote, const Caller& caller);
    Reply handle(const Spectate& spectate, const Caller& caller);
    Reply handle(const WantReplay& request, const Caller& caller);
    static Reply handle(const WantPreviews& request, const Caller& caller);
    static Reply handle(const WantArenaList& request, const Caller& caller);
    Reply handle_chat_command(const std::string& line, const Caller& caller) const;
    bool is_immune_to_votes(PlayerId player_id) const;

    // These are in room_match_requests.cpp.
    std::string only_for_the_owner() const;
    Reply handle(const ChooseSkin& choice, const Caller& caller);
    Reply handle(const ChooseTeam& choice, const Caller& caller);
    Reply handle(const SetReady& request, const Caller& caller);
    Reply handle(const VoteForLevel& request, const Caller& caller);
    Reply handle(const ChangeSettings& request, const Caller& caller);
    Reply handle(const ControlMatch& request, const Caller& caller);
    Reply handle(const RemovePlayer& request, const Caller& caller);

    void choose_owner(Time now);
    void publish_match_state();

    RoomAddress address_;
    /// The config without the owner's choices.
    ServerConfig base_config_;
    bool has_owners_settings_ = false;
    PlayerId owner_ = no_player;
    std::set<PlayerId> removed_;
    /// The revisions of the flow, the roster and the config, and the owner, as of the last `MatchState`.
    std::tuple<Revision, Revision, Revision, PlayerId> published_{};
    RoundReporter reporter_;
    Voting voting_;
};

} // namespace marble::server
