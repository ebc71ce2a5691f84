// A copy of all that the HTTP routes show, taken between two ticks. It holds nobody's address.
#pragma once

#include "server/core/server.h"

namespace marble::server {

struct StatusSnapshot {
    explicit StatusSnapshot(Server& server)
        : name(server.config().name), draining(server.is_draining()), free_seats(server.rooms().free_seats()),
          arenas(server.status()), rotation(server.config().rotation), counters(server.counters()) {
        for (const std::size_t index : server.rooms().occupied()) {
            rotation.push_back(server.arena(index).shared_rotation_entry());
        }
    }

    std::string name;
    bool draining = false;
    /// The free seats are those of the public arenas.
    std::size_t free_seats = 0;

    ServerStatus arenas;
    /// The rotation, and whatever else is being played.
    Rotation rotation;
    ServerCounters counters;
};

} // namespace marble::server
