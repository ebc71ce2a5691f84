#include "server/records/round_history.h"

#include "server/records/sql.h"

namespace marble::server {
namespace {

std::optional<Team> team_called(std::string_view name) {
    for (const Team team : {Team::Orange, Team::Blue}) {
        if (team_name(team) == name) {
            return team;
        }
    }
    return std::nullopt;
}

std::vector<Placing> read_placings(SQLite::Database& database, std::int64_t round) {
    std::vector<Placing> placings;
    for (Sql row{
             database,
             "SELECT coalesce(results.name, players.name), 0, team, place, score, finish_ticks FROM results "
             "JOIN players ON players.id = player WHERE round = ?1 UNION ALL SELECT name, 1, team, place, "
             "score, finish_ticks FROM bot_results WHERE round = ?1 ORDER BY 4, 5 DESC, 2, 1",
             round};
         row.next();) {
        placings.push_back({row.text(0), row.number(1) != 0, team_called(row.text(2)),
                            static_cast<std::uint32_t>(row.number(3)),
                            static_cast<std::int32_t>(row.number(4)),
                            row.is_null(5) ? std::nullopt : std::optional{Ticks{row.number(5)}}});
    }
    return placings;
}

} // namespace

RoundPage read_rounds(SQLite::Database& database, const RoundQuery& query) {
    RoundPage page;
    for (Sql row{database,
                 "SELECT rounds.id, level_name, mode, ended_at, ticks, replay, arena, winner, orange_score, "
                 "blue_score, arena_name, cup FROM rounds JOIN courses ON courses.id = course WHERE "
                 "rounds.id < ? ORDER BY "
                 "rounds.id DESC",
                 query.before};
         row.next();) {
        if (page.rounds.size() == query.limit) {
            page.next = RoundQuery{page.rounds.back().id, query.limit};
            break;
        }
        RoundSummary summary{.level = row.text(1),
                             .mode = row.text(2),
                             .ended_at = WallTime{std::chrono::seconds{row.number(3)}},
                             .length = Ticks{row.number(4)},
                             .replay = row.text(5),
                             .placings = read_placings(database, row.number(0)),
                             .arena_name = row.text(10)};
        if (!row.is_null(6)) {
            summary.arena = static_cast<std::size_t>(row.number(6) - 1);
        }
        if (!row.is_null(7)) {
            summary.outcome.winner = row.text(7);
        }
        if (!row.is_null(8)) {
            summary.outcome.team_scores = {static_cast<std::int32_t>(row.number(8)),
                                           static_cast<std::int32_t>(row.number(9))};
        }
        page.rounds.push_back({row.number(0), std::move(summary),
                               row.is_null(11) ? std::nullopt : std::optional{row.number(11)}});
    }
    return page;
}

} // namespace marble::server
