#include "server/http/game_json.h"

#include "server/http/cup_json.h"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

namespace marble::server {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// Returns null for nothing, and otherwise what `convert` makes of the value.
template <typename Value, typename Convert = std::identity>
OrderedJson or_null(const std::optional<Value>& value, Convert convert = {}) {
    return value ? OrderedJson(convert(*value)) : OrderedJson(nullptr);
}

std::size_t arena_number(std::size_t index) {
    return index + 1;
}

double in_seconds(Ticks time) {
    return std::chrono::duration<double>{time}.count();
}

OrderedJson unless_empty(const std::string& text) {
    return text.empty() ? OrderedJson(nullptr) : OrderedJson(text);
}

std::string iso_date(WallTime date) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(date.time_since_epoch().count()));
}

OrderedJson goals_json(const std::array<std::int32_t, 2>& scores) {
    return {{team_name(Team::Orange), scores[index(Team::Orange)]},
            {team_name(Team::Blue), scores[index(Team::Blue)]}};
}

OrderedJson round_json(const RoundSummary& round) {
    OrderedJson players = OrderedJson::array();
    for (const Placing& placing : round.placings) {
        players.push_back({{"name", placing.name},
                           {"bot", placing.bot},
                           {"team", or_null(placing.team, team_name)},
                           {"place", placing.place},
                           {"score", placing.score},
                           {"finish_seconds", or_null(placing.finish_time, in_seconds)}});
    }
    return {{"arena", or_null(round.arena, arena_number)},
            {"arena_name", unless_empty(round.arena_name)},
            {"level", round.level},
            {"mode", round.mode},
            {"ended_at", iso_date(round.ended_at)},
            {"seconds", in_seconds(round.length)},
            {"winner", or_null(round.outcome.winner)},
            {"goals", or_null(round.outcome.team_scores, goals_json)},
            {"replay", round.replay.empty() ? OrderedJson(nullptr) : OrderedJson("/replays/" + round.replay)},
            {"players", std::move(players)}};
}

/// An admin may have edited the records, and put text into them that is not UTF-8.
std::string one_line(const OrderedJson& json) {
    return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

JsonEvent event_json(const PlayerJoined& joined) {
    return {"join", one_line({{"arena", arena_number(joined.arena)}, {"name", joined.name}})};
}

JsonEvent event_json(const PlayerLeft& left) {
    return {"leave", one_line({{"arena", arena_number(left.arena)}, {"name", left.name}, {"why", left.why}})};
}

JsonEvent event_json(const RoundStarted& started) {
    return {
        "round_start",
        one_line({{"arena", arena_number(started.arena)}, {"level", started.level}, {"mode", started.mode}})};
}

JsonEvent event_json(const PauseChanged& pause) {
    return {pause.is_paused ? "pause" : "resume", one_line({{"arena", arena_number(pause.arena)}})};
}

JsonEvent event_json(const GoalScored& goal) {
    return {"goal", one_line({{"arena", arena_number(goal.arena)},
                              {"team", team_name(goal.team)},
                              {"scorer", or_null(goal.scorer)},
                              {"assist", or_null(goal.assist)},
                              {"goals", goals_json(goal.team_scores)}})};
}

JsonEvent event_json(const RoundSummary& round) {
    return {"round_end", one_line(round_json(round))};
}

JsonEvent event_json(const CupSummary& cup) {
    return {"cup_end", one_line({{"arena", arena_number(cup.arena)},
                                 {"arena_name", unless_empty(cup.arena_name)},
                                 {"ended_at", iso_date(cup.ended_at)},
                                 {"rounds", cup.rounds},
                                 {"champion", cup.standings.front().name},
                                 {"standings", standings_json(cup.standings)}})};
}

} // namespace

JsonEvent to_json_event(const GameEvent& event) {
    return std::visit([](const auto& what) { return event_json(what); }, event);
}

std::string to_json(const RoundPage& page) {
    OrderedJson rounds = OrderedJson::array();
    for (const StoredRound& stored : page.rounds) {
        OrderedJson round{{"id", stored.id}, {"cup", or_null(stored.cup)}};
        round.update(round_json(stored.summary));
        rounds.push_back(std::move(round));
    }
    const auto link = [](const RoundQuery& query) {
        return fmt::format("/rounds?before={}&limit={}", query.before, query.limit);
    };
    return one_line({{"rounds", std::move(rounds)}, {"next", or_null(page.next, link)}}) + '\n';
}

} // namespace marble::server
