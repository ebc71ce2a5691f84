// The bodies of `/status` and `/leaderboards`.
#include "common/base/version.h"
#include "common/level/in_px.h"
#include "server/http/cup_json.h"
#include "server/http/status_views.h"

#include <nlohmann/json.hpp>

namespace marble::server {
namespace {

using Json = nlohmann::ordered_json;

Json player_json(const PlayerStatus& player) {
    return {{"name", player.name},
            {"bot", player.bot},
            {"score", player.score},
            {"ping_ms", player.ping.count()},
            {"x", in_px(player.position.x)},
            {"y", in_px(player.position.y)},
            {"state", state_name(player.state)},
            {"connected", player.connected},
            {"spectator", player.spectator},
            {"ready", player.ready},
            {"team", player.team ? Json(team_name(*player.team)) : Json(nullptr)},
            {"transport", player.transport ? Json(transport_name(*player.transport)) : Json(nullptr)}};
}

Json cup_json(const ArenaStatus& arena) {
    if (!arena.cup) {
        return nullptr;
    }
    const auto limit = [](std::int32_t value) { return value > 0 ? Json(value) : Json(nullptr); };
    return {{"round", arena.cup_round},
            {"rounds", limit(arena.cup->format.rounds)},
            {"target", limit(arena.cup->format.target)},
            {"standings", standings_json(arena.cup->standings)}};
}

} // namespace

std::string to_json(const StatusSnapshot& snapshot) {
    Json arenas = Json::array();
    for (const ArenaStatus& arena : snapshot.arenas) {
        Json players = Json::array();
        for (const PlayerStatus& player : arena.players) {
            players.push_back(player_json(player));
        }
        arenas.push_back(
            {{"number", arena.index + 1},
             {"name", arena.name.empty() ? Json(nullptr) : Json(arena.name)},
             {"private", arena.is_private},
             {"level", arena.level},
             {"mode", arena.mode},
             {"phase", phase_name(arena.phase)},
             {"lobby", arena.is_in_lobby},
             {"paused", arena.paused},
             {"cup", cup_json(arena)},
             {"seconds_left", arena.time_left ? Json(std::chrono::duration<double>{*arena.time_left}.count())
                                              : Json(nullptr)},
             {"goals",
              arena.goals ? Json{{"Orange", (*arena.goals)[0]}, {"Blue", (*arena.goals)[1]}} : Json(nullptr)},
             {"tick", arena.tick.count},
             {"players", std::move(players)}});
    }
    return Json{{"name", snapshot.name},
                {"version", release_version},
                {"draining", snapshot.draining},
                {"arenas", std::move(arenas)}}
               .dump() +
           '\n';
}

std::string to_json(const std::vector<Leaderboard>& leaderboards) {
    Json boards = Json::array();
    for (const Leaderboard& board : leaderboards) {
        Json leaders = Json::array();
        for (const LeaderboardEntry& leader : board.leaders) {
            leaders.push_back(
                {{"name", leader.name},
                 {"best_seconds", leader.best_time
                                      ? Json(std::chrono::duration<double>{*leader.best_time}.count())
                                      : Json(nullptr)},
                 {"wins", leader.wins},
                 {"rounds", leader.rounds},
                 {"replay", leader.replay.empty() ? Json(nullptr) : Json("/replays/" + leader.replay)}});
        }
        boards.push_back({{"level", board.level},
                          {"mode", board.mode},
                          {"leaders", std::move(leaders)},
                          {"rules", board.rules},
                          {"current", board.is_current}});
    }
    return Json{{"leaderboards", std::move(boards)}}.dump() + '\n';
}

} // namespace marble::server
