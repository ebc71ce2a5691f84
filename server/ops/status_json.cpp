#include "server/ops/status_json.h"

#include "common/level/in_px.h"

#include <nlohmann/json.hpp>

namespace marble {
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
            {"team", player.team ? Json(team_name(*player.team)) : Json(nullptr)}};
}

} // namespace

std::string to_json(const ServerStatus& status) {
    Json arenas = Json::array();
    for (const ArenaStatus& arena : status) {
        Json players = Json::array();
        for (const PlayerStatus& player : arena.players) {
            players.push_back(player_json(player));
        }
        arenas.push_back({{"level", arena.level},
                          {"mode", arena.mode},
                          {"phase", phase_name(arena.phase)},
                          {"tick", arena.tick.count},
                          {"players", std::move(players)}});
    }
    return Json{{"arenas", std::move(arenas)}}.dump() + '\n';
}

} // namespace marble
