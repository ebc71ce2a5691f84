#include "server/core/room.h"

#include "server/core/match_settings.h"

#include <algorithm>

namespace marble::server {

Room::Room(const ServerConfig& config, RoomAddress address, std::uint64_t seed)
    : arena(config, seed), flow(arena, !address.code.empty() || config.host, scramble(seed)),
      address_(std::move(address)), base_config_(config), reporter_(address_.index, address_.name) {}

void Room::configure(ServerConfig config) {
    base_config_ = std::move(config);
    arena.configure(has_owners_settings_ ? with_choices_of(base_config_, arena.config()) : base_config_);
    if (arena.people() == 0) {
        flow.reset();
    }
}

void Room::override_config(const std::function<void(ServerConfig&)>& change) {
    ServerConfig config = arena.config();
    change(config);
    change(base_config_);
    arena.configure(std::move(config));
}

ArenaStatus Room::status() const {
    ArenaStatus status = arena.status();
    status.index = index();
    status.name = name();
    status.is_in_lobby = arena.is_in_lobby();
    status.paused = flow.is_paused();
    if (const std::optional<Cup>& cup = flow.cup()) {
        status.cup = cup->state();
        status.cup_round = cup->rounds_played() + (flow.stage() == Stage::Round ? 1 : 0);
    } else if (arena.is_in_lobby() && arena.config().cup.is_cup()) {
        status.cup = CupState{arena.config().cup};
    }
    status.level_hash = arena.rotation_entry().hash;
    status.is_private = !code().empty();
    for (const Session* session : sessions) {
        for (PlayerStatus& player : status.players) {
            if (std::ranges::count(session->seats().slots, player.slot) > 0) {
                player.transport = session->peer().transport;
            }
        }
    }
    return status;
}

void Room::tick(Time now, WallTime wall_now, RelayBudget& relay_budget, Outbox& out) {
    for (Session* session : sessions) {
        session->apply_input(arena, now);
    }
    arena.tick(wall_now);
    arena.replay_recorder().flush(out);
    for (const Slot slot : arena.idlers()) {
        chat.announce(arena.name(slot) + " was idle, and is watching now.");
    }
    reporter_.report(arena, wall_now, out);
    if (flow.note_tick()) {
        reporter_.report_cup(*flow.cup(), wall_now, out);
    }
    flow.advance();
    reporter_.report_pause(flow.is_paused(), out);
    choose_owner(now);
    publish_match_state();
    replicator.capture(arena, sessions, relay_budget, now);
    for (Session* session : sessions) {
        replicator.send_to(arena, chat, voting_, *session, now, out);
    }
}

void Room::reset(Outbox& out) {
    arena.replay_recorder().flush(out);
    arena.replay_recorder().forget();
    chat = {};
    voting_ = {};
    replicator = {};
    owner_ = no_player;
    published_ = {};
    if (has_owners_settings_) {
        has_owners_settings_ = false;
        arena.configure(base_config_);
    }
    flow.reset();
    reporter_.report_pause(false, out);
}

/// Makes the host the owner, or else whoever has been here longest, still answers, and is not away from the
/// keys.
void Room::choose_owner(Time now) {
    if (!flow.has_owner() || sessions.empty()) {
        return;
    }
    const Session& first = **std::ranges::min_element(sessions, {}, [&](const Session* session) {
        return std::tuple{
            session->identity() != base_config_.host, session->silence(now) > owner_timeout,
            std::ranges::all_of(session->seats().slots,
                                [&](Slot slot) { return arena.inactivity(slot) > owner_idle_limit; }),
            session->seats().number};
    });
    if (owner_ != no_player && owner_ != first.player_id()) {
        chat.announce(arena.name(first.seats().slots.front()) + " is in charge now.");
    }
    owner_ = first.player_id();
}

void Room::publish_match_state() {
    const std::tuple current{flow.revision(), arena.roster_revision(), arena.config_revision(), owner_};
    if (published_ == current) {
        return;
    }
    published_ = current;
    MatchState state = flow.state();
    state.owner = owner_;
    state.settings = settings_of(arena.config());
    state.max_fill_to = max_fill_to(base_config_);
    state.free_seats = arena.free_seats();
    state.first_level = arena.is_in_lobby() ? arena.first_level().setup.level->name : "";
    state.arena_name = name();
    state.has_named_arenas = !base_config_.named_arenas.empty();
    replicator.set_match_state(state);
}

} // namespace marble::server
