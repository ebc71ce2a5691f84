// Replicates a room's state to its clients: snapshots and relayed input unreliably, and all else reliably.
// Each message is encoded once, however many clients need it.
#pragma once

#include "common/net/reliable_channel.h"
#include "server/core/arena.h"
#include "server/core/input_relayer.h"
#include "server/core/session.h"
#include "server/core/snapshot_history.h"
#include "server/core/voting.h"

namespace marble::server {

class Replicator {
public:
    /// Encodes what has changed. Call it after every tick of the arena.
    void capture(const Arena& arena, std::span<Session* const> sessions, RelayBudget& relay_budget, Time now);

    void set_leaderboard(const Leaderboard& leaderboard);
    void set_match_state(const MatchState& state);

    void send_to(const Arena& arena, const ChatLog& chat, const Voting& voting, Session& session, Time now,
                 Outbox& out);

private:
    void queue_reliable_state(const Arena& arena, const ChatLog& chat, const Voting& voting,
                              Session& session);

    RoundNumber round_ = 0;
    SharedBytes round_start_;
    Revision roster_revision_ = 0;
    SharedBytes roster_;
    Revision level_list_revision_ = 0;
    SharedBytes level_list_;
    /// This is null until a client asks for it.
    SharedBytes level_list_with_previews_;
    Revision match_state_revision_ = 0;
    SharedBytes match_state_;
    Revision leaderboard_revision_ = 0;
    /// This is null until the present round's leaderboard has come.
    SharedBytes leaderboard_;
    /// This is null except in the ticks in which the pings go out.
    SharedBytes pings_;

    SnapshotHistory snapshots_;
    bool snapshot_due_ = false;
    InputRelayer relayer_;
};

} // namespace marble::server
