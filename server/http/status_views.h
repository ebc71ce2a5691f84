// What the HTTP routes show of a server: as JSON, as a page, and as metrics.
#pragma once

#include "server/core/server.h"
#include "server/records/write_queue.h"

#include <string>

namespace marble::server {

/// A copy of all that the HTTP routes show, taken between two ticks. It holds nobody's address.
struct StatusSnapshot {
    explicit StatusSnapshot(Server& server)
        : name(server.config().name), draining(server.is_draining()), free_seats(server.rooms().free_seats()),
          arenas(server.status()), counters(server.counters()) {
        const auto add = [&](const Rotation& entries, const Rules& rules) {
            for (const auto& entry : entries) {
                levels.push_back({entry, rules});
            }
        };
        const ServerConfig& config = server.config();
        for (const NamedArena& arena : config.named_arenas) {
            add(arena.rotation, arena.rules);
        }
        add(config.rotation, config.rules);
        for (const std::size_t index : server.rooms().occupied()) {
            add({server.arena(index).shared_rotation_entry()}, server.arena(index).config().rules);
        }
    }

    std::string name;
    bool draining = false;
    /// The free seats are those of the public arenas.
    std::size_t free_seats = 0;

    ServerStatus arenas;
    struct PlayedLevel {
        std::shared_ptr<const RotationEntry> entry;
        Rules rules;
    };
    /// The rotations, and whatever else is being played.
    std::vector<PlayedLevel> levels;
    ServerCounters counters;
};

std::string to_json(const StatusSnapshot& snapshot);
std::string to_json(const std::vector<Leaderboard>& leaderboards);

std::string status_page(const StatusSnapshot& snapshot, const std::vector<Leaderboard>& leaderboards);

std::string to_metrics(const StatusSnapshot& snapshot, const WriteQueue::Health& records,
                       const WriteQueue::Health& replays, WallTime started);

} // namespace marble::server
