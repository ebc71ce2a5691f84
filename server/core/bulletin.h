// An arena's news for its clients, encoded once however many of them need it.
#pragma once

#include "common/net/reliable.h"
#include "server/core/arena.h"
#include "server/core/forum.h"
#include "server/core/session.h"

#include <deque>
#include <map>
#include <vector>

namespace marble {

class Bulletin {
public:
    /// Call after every tick of the arena.
    void refresh(const Arena& arena);

    void show(const Leaderboard& leaderboard);

    void deliver(const Arena& arena, const Forum& forum, Session& session, Time now, Outbox& out);

private:
    void tell_news(const Arena& arena, const Forum& forum, Session& session) const;
    const Bytes& snapshot_for(const ClientUpdate& client, const Setup& setup);

    RoundNumber round_ = 0;
    SharedBytes round_start_;
    std::uint32_t roster_edition_ = 0;
    SharedBytes roster_;
    std::uint32_t catalogue_edition_ = 0;
    SharedBytes catalogue_;
    std::uint32_t leaderboard_edition_ = 0;
    /// Null until this round's has come.
    SharedBytes leaderboard_;
    /// Null except on the ticks on which it goes out.
    SharedBytes pings_;

    /// The snapshots of this round, oldest first.
    std::deque<Round> sent_;
    bool snapshot_due_ = false;
    /// The newest, by the age of the baseline. Zero is for clients that have none.
    std::map<Ticks, Bytes> encoded_;
};

} // namespace marble
