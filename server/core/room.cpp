#include "server/core/room.h"

#include <algorithm>

namespace marble::server {

ArenaStatus Room::status() const {
    ArenaStatus status = arena.status();
    status.index = index_;
    status.level_hash = arena.rotation_entry().hash;
    status.is_private = !code_.empty();
    for (const Session* session : sessions) {
        for (PlayerStatus& player : status.players) {
            if (std::ranges::count(session->seats().slots, player.slot) > 0) {
                player.transport = session->peer().transport;
            }
        }
    }
    return status;
}

void Room::tick(Time now, WallTime wall_now, Outbox& out) {
    for (Session* session : sessions) {
        session->apply_input(arena, now);
    }
    arena.tick(wall_now);
    for (const Slot slot : arena.idlers()) {
        chat.announce(arena.name(slot) + " was idle, and is watching now.");
    }
    replicator.capture(arena);
    for (Session* session : sessions) {
        replicator.send_to(arena, chat, voting_, *session, now, out);
    }
    arena.replay_recorder().flush(out);
    reporter_.report(arena, wall_now, out);
}

void Room::reset(Outbox& out) {
    arena.replay_recorder().flush(out);
    arena.replay_recorder().forget();
    chat = {};
    voting_ = {};
    replicator = {};
}

} // namespace marble::server
