// A copy of all that the HTTP routes show, taken between two ticks. It holds nobody's address.
#pragma once

#include "server/core/server.h"

namespace marble {

struct Overview {
    explicit Overview(Server& server)
        : name(server.config().name), draining(server.is_draining()),
          seats(server.config().arenas * server.config().players_per_arena), arenas(server.status()),
          rotation(server.config().rotation), counters(server.counters()) {}

    std::string name;
    bool draining = false;
    /// In the public arenas.
    std::size_t seats = 0;

    ServerStatus arenas;
    Rotation rotation;
    ServerCounters counters;
};

} // namespace marble
