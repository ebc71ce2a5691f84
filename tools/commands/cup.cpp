// `marble-tool cup`: a cup of bots, as fast as the CPU allows.
#include "server/core/cup.h"

#include "common/bots/bot_match.h"
#include "common/bots/bot_names.h"
#include "common/rules/standings.h"
#include "common/text/escape.h"
#include "server/core/ballot.h"
#include "server/runtime/level_loading.h"
#include "tools/commands/commands.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace marble::tools {
namespace {

/// Plays one round of the cup, and returns what there is to say of it.
nlohmann::ordered_json play_cup_round(server::Cup& cup, const Setup& setup, std::span<const Skill> skills,
                                      std::uint64_t seed) {
    BotMatch match{setup, skills, seed};
    match.play_to_results();
    cup.score_round(match.round(), setup);
    nlohmann::ordered_json report{
        {"level", setup.level->name}, {"mode", setup.mode->name}, {"winner", nullptr}};
    if (const std::optional<Winner> won = winner(match.round(), setup)) {
        const Slot* slot = std::get_if<Slot>(&*won);
        report["winner"] = slot != nullptr ? bot_names[*slot] : team_name(std::get<Team>(*won));
    }
    return report;
}

void print_cup(const nlohmann::ordered_json& rounds, const CupState& state) {
    for (const auto& round : rounds) {
        fmt::print("{} on \"{}\": {}\n", round["mode"].get<std::string>(), round["level"].get<std::string>(),
                   round["winner"].is_null() ? "a draw" : round["winner"].get<std::string>() + " wins");
    }
    fmt::print("\n{:<12} {:>6}\n", "name", "points");
    for (const CupStanding& standing : state.standings) {
        fmt::print("{:<12} {:>6}\n", standing.name, standing.points);
    }
    fmt::print("\n{} is the champion\n", state.standings.front().name);
}

} // namespace

std::optional<Error> cup(const CupOptions& options) {
    const auto rotation = server::load_rotation(options.levels, options.mode, print_warning);
    if (!rotation) {
        return rotation.error();
    }
    std::vector<server::CupPlayer> players;
    players.reserve(options.bots);
    for (Slot slot = 0; slot < options.bots; ++slot) {
        players.push_back({slot, std::string{bot_names[slot]}});
    }
    server::Cup cup{{.rounds = options.rounds}};
    cup.set_players(players);

    Random random{options.seed};
    std::vector<server::LevelName> played;
    nlohmann::ordered_json rounds = nlohmann::ordered_json::array();
    while (!cup.is_over()) {
        const auto entry = server::count_ballot(server::draw_ballot(*rotation, played, random), {}, random);
        played.push_back(entry->name());
        rounds.push_back(play_cup_round(cup, entry->setup_for(options.rules, options.bots), options.skills,
                                        random.next()));
    }

    const CupState state = cup.state();
    if (!options.json) {
        print_cup(rounds, state);
        return std::nullopt;
    }
    nlohmann::ordered_json report{
        {"rounds", rounds}, {"standings", nullptr}, {"champion", state.standings.front().name}};
    for (const CupStanding& standing : state.standings) {
        report["standings"].push_back({{"name", standing.name}, {"points", standing.points}});
    }
    fmt::print("{}\n", report.dump());
    return std::nullopt;
}

} // namespace marble::tools
