// `marble-tool verify`: plays a replay again, and says whether that gives what it holds.
#include "common/replay/verify.h"

#include "common/net/format_result.h"
#include "common/rules/checksum.h"
#include "common/rules/modes.h"
#include "common/rules/standings.h"
#include "tools/commands/commands.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace marble::tools {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Replay& replay, const VerifyResult& verdict) {
    const ReplayRoster roster = replay.roster_at(verdict.played);
    Json players = Json::array();
    for (const Slot slot : standings(verdict.round, replay.setup)) {
        const Player& player = verdict.round.players[slot];
        players.push_back(
            {{"name", roster[slot].name},
             {"score", player.score},
             {"bot", player.bot},
             {"finish_ticks", player.finish_time ? Json(player.finish_time->count()) : Json(nullptr)}});
    }
    return {{"level", replay.setup.level->name},
            {"level_hash", level_hash(*replay.setup.level)},
            {"mode", replay.setup.mode->name},
            {"ticks", verdict.played.count()},
            {"hash", fmt::format("{:016x}", checksum(verdict.round))},
            {"complete", replay.footer.has_value()},
            {"differs_at", verdict.differs_at ? Json(verdict.differs_at->count()) : Json(nullptr)},
            {"players", std::move(players)}};
}

void print_table(const Json& report) {
    fmt::print("{} on \"{}\": all {} ticks reproduce, to the hash {}{}\n", report["mode"].get<std::string>(),
               report["level"].get<std::string>(), report["ticks"].get<int>(),
               report["hash"].get<std::string>(),
               report["complete"].get<bool>() ? "" : "; the file ends there, before the round did");
    fmt::print("{:<20} {:>9} {:>6}\n", "Player", "Time", "Score");
    for (const Json& player : report["players"]) {
        const Json& ticks = player["finish_ticks"];
        fmt::print("{:<20} {:>9} {:>6}\n", player["name"].get<std::string>(),
                   ticks.is_null() ? "-" : format_seconds(Ticks{ticks.get<int>()}),
                   player["score"].get<int>());
    }
}

} // namespace

std::optional<Error> verify_file(const VerifyOptions& options) {
    const auto loaded = load_replay(options.replay);
    if (!loaded) {
        return loaded.error();
    }
    const Replay& replay = **loaded;
    if (replay.has_unknown_options) {
        return Error{options.replay + ": it was played with a rule option that this version lacks. It can be "
                                      "watched, but only a newer version can verify it"};
    }
    if (!replay.can_be_simulated()) {
        return Error{fmt::format("{}: it was recorded under rules {}, and these are rules {}. It can be "
                                 "watched, but only a version with those rules can verify it",
                                 options.replay, replay.recorded_rules_version, rules_version)};
    }
    const VerifyResult verdict = verify(replay);
    const Json report = describe(replay, verdict);
    if (options.json) {
        fmt::print("{}\n", report.dump());
    } else if (!verdict.differs_at) {
        print_table(report);
    }
    if (verdict.differs_at) {
        return Error{
            fmt::format("{}: it does not reproduce: the first tick that differs is {}, {} into the replay",
                        options.replay, verdict.differs_at->count(), format_seconds(*verdict.differs_at))};
    }
    return std::nullopt;
}

} // namespace marble::tools
