#include "common/rules/scoring.h"

#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr Ticks overtime = std::chrono::seconds{60};
static_assert(overtime + bout_linger <= max_overtime);

} // namespace

void award(Round& round, const Setup& setup, Slot slot, std::int32_t points) {
    round.players[slot].score += points;
    if (setup.rules.sudden_death && points != 0) {
        round.players[slot].scored_at = round.played();
    }
}

void award(Round& round, const Setup& setup, Team team, std::int32_t points) {
    round.goals[index(team)] += points;
    if (setup.rules.sudden_death && points != 0) {
        round.team_scored_at[index(team)] = round.played();
    }
}

void award_with_team(Round& round, const Setup& setup, Slot slot, std::int32_t points) {
    award(round, setup, slot, points);
    if (setup.has_teams()) {
        award(round, setup, round.players[slot].team, points);
    }
}

std::int32_t top_score(const Round& round, const Setup& setup) {
    return setup.has_teams() ? std::max(round.goals[0], round.goals[1])
                             : std::ranges::max(round.players, {}, &Player::score).score;
}

bool is_tied(const Round& round, const Setup& setup) {
    if (setup.has_teams()) {
        return round.goals[0] == round.goals[1] && round.count_players() > 1;
    }
    const std::int32_t top = top_score(round, setup);
    int leaders = 0;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot) && round.players[slot].score == top) {
            ++leaders;
        }
    }
    return leaders > 1;
}

bool is_won_on_points(const Round& round, const Setup& setup) {
    return setup.score_limit() > 0 && top_score(round, setup) >= setup.score_limit() &&
           !is_tied(round, setup);
}

Ticks final_whistle(const Round& round, const Setup& setup, bool sudden_death) {
    const Ticks full_time = setup.time_limit() + round.stoppage;
    return sudden_death && round.played() >= full_time && is_tied(round, setup)
               ? full_time + std::min(setup.time_limit(), overtime)
               : full_time;
}

Ticks at_limit(const Round& round, const Setup& setup) {
    return is_won_on_points(round, setup) ? round.played()
                                          : final_whistle(round, setup, setup.rules.sudden_death);
}

bool has_gone_to_overtime(const Round& round, const Setup& setup) {
    if (setup.has_bouts()) {
        return round.bout.number > setup.bouts();
    }
    // The cheering of a goal on the whistle runs past the time, and is no overtime.
    return std::min(round.bout.decided_at.value_or(Ticks::max()), round.played() - round.stoppage) >
           setup.time_limit();
}

std::string describe_scoring(const Setup& setup) {
    if (setup.rules.finish_order) {
        return fmt::format("The first one {} wins. Each gem makes your dash recharge sooner.",
                           setup.level->laps > 1 ? fmt::format("to finish {} laps", setup.level->laps)
                                                 : "home");
    }
    std::string text{setup.mode->scoring};
    if (setup.rules.teams) {
        text += setup.has_bouts() ? " The team with more bouts wins." : " A team's points add up.";
    }
    if (setup.score_limit() > 0) {
        text += fmt::format(" The first to {} wins.", setup.score_limit());
    }
    return text;
}

} // namespace marble::inline rules
