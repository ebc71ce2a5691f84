#include "server/core/room.h"

#include "common/rules/standings.h"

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
    const Phase before = arena.round().phase;
    arena.tick(wall_now);
    for (const Slot slot : arena.idlers()) {
        chat.announce(arena.name(slot) + " was idle, and is watching now.");
    }
    replicator.capture(arena);
    for (Session* session : sessions) {
        replicator.send_to(arena, chat, voting_, *session, now, out);
    }
    report(before, out);
}

void Room::reset(Outbox& out) {
    arena.replay_recorder().flush(out);
    arena.replay_recorder().forget();
    chat = {};
    voting_ = {};
    replicator = {};
}

void Room::report(Phase before, Outbox& out) {
    arena.replay_recorder().flush(out);
    const Phase phase = arena.round().phase;
    if (round_ != arena.round_number()) {
        round_ = arena.round_number();
        out.events.emplace_back(LeaderboardWanted{arena.rotation_entry().leaderboard_key()});
    }
    report_finishes(out);
    if (phase != before && phase == Phase::Playing) {
        out.log(log_line("round began"));
    } else if (phase != before && phase == Phase::Results) {
        report_result(out);
    }
}

void Room::report_finishes(Outbox& out) {
    for (const Event& event : arena.events()) {
        if (event.kind != EventKind::Finish) {
            continue;
        }
        const std::optional<PlayerRecordId> who = arena.record_id(event.marble);
        if (const auto time = arena.round().players[event.marble].finish_time; who && time) {
            out.events.emplace_back(FinishTime{arena.rotation_entry().leaderboard_key(), *who, *time,
                                               arena.replay_recorder().name(),
                                               arena.replay_recorder().full_size()});
        }
    }
}

void Room::report_result(Outbox& out) {
    const Round& round = arena.round();
    const std::optional<Winner> won = winner(round, arena.setup());
    LogLine line = log_line(won ? "round ended" : "round ended in a draw");
    if (won) {
        const Slot* slot = std::get_if<Slot>(&*won);
        line.fields.push_back(
            {"winner", slot != nullptr ? arena.name(*slot) : std::string{team_name(std::get<Team>(*won))}});
    }
    out.log(std::move(line));
    ++out.counters.rounds;

    RoundResult result{
        arena.rotation_entry().leaderboard_key(), round.played(), {}, arena.replay_recorder().name()};
    const std::vector<Placed> order = places(round, arena.setup());
    for (const auto [place, slot] : order) {
        const Player& player = round.players[slot];
        // Nobody wins against nobody.
        const bool has_won = order.size() > 1 && (won == Winner{slot} || won == Winner{player.team});
        if (const auto who = arena.record_id(slot)) {
            result.players.push_back(
                {*who, static_cast<std::uint32_t>(place), player.score, has_won, player.finish_time});
        }
    }
    if (!result.players.empty()) {
        out.events.emplace_back(std::move(result));
    }
}

LogLine Room::log_line(std::string message) const {
    return {std::move(message),
            {arena_field(index_),
             {"level_name", arena.setup().level->name},
             {"mode", std::string{arena.setup().mode->name}}}};
}

} // namespace marble::server
