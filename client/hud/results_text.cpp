#include "client/hud/results_text.h"

#include "common/rules/modes.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

template <std::int32_t Player::* Count>
std::string count_text(const Player& player) {
    return std::to_string(player.*Count);
}

std::string finish_text(const Player& player) {
    return player.finish_time ? format_seconds(*player.finish_time) : "\u2013";
}

std::string winning_margin(const Round& round, const Setup& setup) {
    const std::vector<Slot> order = standings(round, setup);
    if (!setup.rules.finish_order || order.size() < 2 || !round.players[order[1]].finish_time) {
        return "";
    }
    return "By " + format_seconds(*round.players[order[1]].finish_time -
                                  round.players[order[0]].finish_time.value_or(Ticks{}));
}

} // namespace

bool anyone_scored(const Round& round) {
    return std::ranges::any_of(round.players, [](const Player& player) { return player.score > 0; });
}

std::string results_title(const HudContext& context) {
    const Round& round = context.confirmed;
    const Setup& setup = context.frame.setup;
    const std::optional<Winner> won = winner(round, setup);
    const std::string goals = fmt::format("{} \u2013 {}", std::max(round.goals[0], round.goals[1]),
                                          std::min(round.goals[0], round.goals[1]));
    if (!won && !anyone_scored(round) && round.goals[0] == 0) {
        return setup.mode->has_finish ? "Nobody finished" : "Nobody scored";
    }
    if (!won) {
        return setup.has_teams() ? "A draw, " + goals : "A draw";
    }
    if (const Slot* slot = std::get_if<Slot>(&*won)) {
        return context.frame.is_own(*slot) && context.frame.own.size() == 1 ? "You win!"
                                                                            : context.name(*slot) + " wins";
    }
    return fmt::format("{} wins {}", team_name(std::get<Team>(*won)),
                       round.goals[0] == round.goals[1] ? "the tie-break" : goals);
}

std::string results_reason(const Round& round, const Setup& setup) {
    if (!winner(round, setup)) {
        return setup.rules.finish_order ? "Placed by how far each got" : "";
    }
    switch (decider(round, setup)) {
    case Decider::ScoreLimit:
        return fmt::format("First to {}", setup.score_limit());
    case Decider::SuddenDeath:
        return "In sudden death";
    case Decider::Territory:
        return "Still level, but with the ball in the other team's half";
    case Decider::Countback:
        return "Still level, but first to that score";
    case Decider::Lot:
        return "Level to the last, and drawn by lot";
    case Decider::PhotoFinish:
        return "In a photo finish";
    case Decider::Score:
        break;
    }
    return winning_margin(round, setup);
}

std::vector<StatColumn> stat_columns(const Setup& setup) {
    const StatColumn time{"TIME", finish_text};
    const StatColumn score{setup.has_ball() ? "GOALS" : "SCORE", count_text<&Player::score>};
    if (setup.rules.finish_order) {
        return {{"GEMS", count_text<&Player::gems>}, time};
    }
    if (setup.rules.goal_credit) {
        return {{"SAVES", count_text<&Player::saves>}, {"ASSISTS", count_text<&Player::assists>}, score};
    }
    return setup.mode->has_finish ? std::vector{time, score} : std::vector{score};
}

} // namespace marble::client
