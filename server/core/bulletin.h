// An arena's news for its clients, encoded once however many there are.
#pragma once

#include "common/net/reliable.h"
#include "server/core/arena.h"
#include "server/core/session.h"

#include <vector>

namespace marble {

class Bulletin {
public:
    /// Call after every tick of the arena.
    void refresh(const Arena& arena);

    void deliver(Session& session, Time now, std::vector<Datagram>& out) const;

private:
    RoundNumber round_ = 0;
    SharedBytes round_start_;
    std::uint32_t roster_edition_ = 0;
    SharedBytes roster_;

    // These are empty except on the ticks on which they go out.
    SharedBytes pings_;
    Bytes snapshot_;
    Tick tick_;
};

} // namespace marble
