// A copy of all that the HTTP routes show, taken between two ticks. It holds nobody's address.
#pragma once

#include "server/core/server.h"

namespace marble {

struct Overview {
    explicit Overview(Server& server)
        : name(server.config().name), draining(server.is_draining()), room(server.hall().room()),
          arenas(server.status()), rotation(server.config().rotation), counters(server.counters()) {
        for (const std::size_t index : server.hall().occupied()) {
            rotation.push_back(server.arena(index).shared_fixture());
        }
    }

    std::string name;
    bool draining = false;
    /// In the public arenas.
    std::size_t room = 0;

    ServerStatus arenas;
    /// And whatever else is being played.
    Rotation rotation;
    ServerCounters counters;
};

} // namespace marble
