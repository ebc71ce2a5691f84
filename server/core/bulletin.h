// An arena's news for its clients, encoded once however many of them need it.
#pragma once

#include "common/net/reliable.h"
#include "server/core/arena.h"
#include "server/core/forum.h"
#include "server/core/session.h"
#include "server/core/snapshot_history.h"

namespace marble {

class Bulletin {
public:
    /// Call after every tick of the arena.
    void refresh(const Arena& arena);

    void show(const Leaderboard& leaderboard);

    void deliver(const Arena& arena, const Forum& forum, Session& session, Time now, Outbox& out);

private:
    void tell_news(const Arena& arena, const Forum& forum, Session& session) const;

    RoundNumber round_ = 0;
    SharedBytes round_start_;
    Edition roster_edition_ = 0;
    SharedBytes roster_;
    Edition catalogue_edition_ = 0;
    SharedBytes catalogue_;
    Edition leaderboard_edition_ = 0;
    /// Null until this round's has come.
    SharedBytes leaderboard_;
    /// Null except on the ticks on which it goes out.
    SharedBytes pings_;

    SnapshotHistory snapshots_;
    bool snapshot_due_ = false;
};

} // namespace marble
