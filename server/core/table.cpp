#include "server/core/table.h"

#include "common/rules/standings.h"

namespace marble {

ArenaStatus Table::status() const {
    ArenaStatus status = arena.status();
    status.index = index_;
    status.level_hash = arena.fixture().hash;
    status.is_private = !code_.empty();
    return status;
}

void Table::tick(Time now, Date today, Outbox& out) {
    for (Session* session : sessions) {
        session->steer(arena, now);
    }
    const Phase before = arena.round().phase;
    arena.tick(today);
    for (const Slot slot : arena.idlers()) {
        forum.announce(arena.name(slot) + " was idle, and is watching now.");
    }
    bulletin.refresh(arena);
    for (Session* session : sessions) {
        bulletin.deliver(arena, forum, *session, now, out);
    }
    report(before, out);
}

void Table::report(Phase before, Outbox& out) {
    arena.chronicle().hand_over(out);
    const Phase phase = arena.round().phase;
    if (std::exchange(round_, arena.round_number()) != arena.round_number()) {
        out.events.emplace_back(LeaderboardWanted{arena.fixture().course()});
    }
    report_finishes(out);
    if (phase != before && phase == Phase::Playing) {
        out.log(log_line("round began"));
    } else if (phase != before && phase == Phase::Results) {
        report_result(out);
    }
}

void Table::report_finishes(Outbox& out) {
    for (const Event& event : arena.events()) {
        if (event.kind != EventKind::Finish) {
            continue;
        }
        const std::optional<Entrant> who = arena.entrant(event.marble);
        if (const auto time = arena.round().players[event.marble].finish_time; who && time) {
            out.events.emplace_back(FinishTime{arena.fixture().course(), *who, *time,
                                               arena.chronicle().name(), arena.chronicle().full_size()});
        }
    }
}

void Table::report_result(Outbox& out) {
    const Round& round = arena.round();
    const std::optional<Winner> won = winner(round, arena.setup());
    LogLine line = log_line(won ? "round ended" : "round ended in a draw");
    if (won) {
        const Slot* slot = std::get_if<Slot>(&*won);
        line.facts.push_back(
            {"winner", slot != nullptr ? arena.name(*slot) : std::string{team_name(std::get<Team>(*won))}});
    }
    out.log(std::move(line));
    ++out.counters.rounds;

    RoundResult result{arena.fixture().course(), round.played(), {}, arena.chronicle().name()};
    const std::vector<Placed> order = places(round, arena.setup());
    for (const auto [place, slot] : order) {
        const Player& player = round.players[slot];
        // Nobody wins against nobody.
        const bool has_won = order.size() > 1 && (won == Winner{slot} || won == Winner{player.team});
        if (const auto who = arena.entrant(slot)) {
            result.placings.push_back(
                {*who, static_cast<std::uint32_t>(place), player.score, has_won, player.finish_time});
        }
    }
    if (!result.placings.empty()) {
        out.events.emplace_back(std::move(result));
    }
}

LogLine Table::log_line(std::string message) const {
    return {std::move(message),
            {arena_fact(index_),
             {"level_name", arena.setup().level->name},
             {"mode", std::string{arena.setup().mode->name}}}};
}

} // namespace marble
