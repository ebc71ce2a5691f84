#include "common/rules/standings.h"

#include "common/base/random.h"
#include "common/rules/gates.h"
#include "common/rules/modes.h"
#include "common/rules/scoring.h"

#include <algorithm>
#include <tuple>

namespace marble::inline rules {
namespace {

bool breaks_ties(const Round& round, const Setup& setup) {
    return setup.rules.sudden_death && round.phase == Phase::Results;
}

std::uint64_t draw_lot(const Round& round, std::int32_t score, std::size_t entrant) {
    return scramble(static_cast<std::uint64_t>(round.ended_at.count() + score) * max_players + entrant);
}

/// The smaller goes first: by more gems in a race, by who reached their score earlier, and last by lot.
using TieBreak = std::tuple<std::int32_t, Ticks, std::uint64_t>;

TieBreak tie_break(const Round& round, Slot slot) {
    const Player& player = round.players[slot];
    return {-player.gems, player.scored_at, draw_lot(round, player.score, slot)};
}

bool are_level(const Round& round, const Setup& setup, Slot a, Slot b) {
    const Player& one = round.players[a];
    const Player& other = round.players[b];
    return std::tie(one.team, one.score, one.finish_time) ==
               std::tie(other.team, other.score, other.finish_time) &&
           (!breaks_ties(round, setup) || one.score == 0);
}

/// Returns the team that has the ball nearer to the goal that it attacks.
std::optional<Team> pressing_team(const Round& round, const Setup& setup) {
    const Vec ball = round.world.marbles[round.ball()].position;
    const auto [orange, blue] = setup.layout->goals;
    if (ball == setup.layout->ball_spot || squared(ball - orange) == squared(ball - blue)) {
        return std::nullopt;
    }
    return squared(ball - blue) < squared(ball - orange) ? Team::Orange : Team::Blue;
}

/// Returns the team that reached the score first, or by lot. It returns nothing if neither has scored.
std::optional<Team> earlier_team(const Round& round) {
    const auto rank = [&](Team team) {
        return std::pair{round.team_scored_at[index(team)], draw_lot(round, round.goals[0], index(team))};
    };
    return round.goals[0] > 0
               ? std::optional{rank(Team::Blue) < rank(Team::Orange) ? Team::Blue : Team::Orange}
               : std::nullopt;
}

/// Returns true if the two sides that share the lead reached it in the same tick.
bool scored_together(const Round& round, const Setup& setup) {
    if (setup.has_teams()) {
        return round.team_scored_at[0] == round.team_scored_at[1];
    }
    const std::vector<Slot> order = standings(round, setup);
    return round.players[order[0]].scored_at == round.players[order[1]].scored_at;
}

std::optional<Team> leading_team(const Round& round, const Setup& setup) {
    if (const auto [orange, blue] = round.goals; orange != blue) {
        return orange > blue ? Team::Orange : Team::Blue;
    }
    if (!setup.has_teams() || !breaks_ties(round, setup) || round.count_players() < 2) {
        return std::nullopt;
    }
    const std::optional<Team> pressing = setup.has_ball() ? pressing_team(round, setup) : std::nullopt;
    return pressing ? pressing : earlier_team(round);
}

} // namespace

std::vector<Slot> standings(const Round& round, const Setup& setup) {
    using Rank = std::tuple<int, int, int, Ticks, int, TieBreak, Slot>;
    const Team leading = leading_team(round, setup).value_or(Team::Orange);
    std::vector<Rank> ranks;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (!round.in_use(slot)) {
            continue;
        }
        const Player& player = round.players[slot];
        const int to_go = setup.mode->has_finish && round.phase >= Phase::Playing && !player.finish_time
                              ? 1 + distance_to_go(round, setup, slot)
                              : 0;
        ranks.emplace_back(
            player.team == leading ? 0 : 1, round.phase == Phase::Playing ? to_go : 0, -player.score,
            player.finish_time.value_or(Ticks::max()), to_go,
            breaks_ties(round, setup) && player.score > 0 ? tie_break(round, slot) : TieBreak{}, slot);
    }
    std::ranges::sort(ranks);
    std::vector<Slot> slots;
    slots.reserve(ranks.size());
    for (const Rank& rank : ranks) {
        slots.push_back(std::get<Slot>(rank));
    }
    return slots;
}

std::vector<Placed> places(const Round& round, const Setup& setup) {
    std::vector<Placed> all;
    for (const Slot slot : standings(round, setup)) {
        const bool racing =
            setup.mode->has_finish && round.phase >= Phase::Playing && !round.players[slot].finish_time;
        const bool shares = !all.empty() && !racing && are_level(round, setup, all.back().slot, slot);
        all.push_back({shares ? all.back().place : all.size() + 1, slot});
    }
    return all;
}

std::optional<Winner> winner(const Round& round, const Setup& setup) {
    if (setup.has_teams()) {
        const std::optional<Team> team = leading_team(round, setup);
        return team ? std::optional<Winner>{*team} : std::nullopt;
    }
    const std::vector<Slot> order = standings(round, setup);
    if (order.empty() || round.players[order[0]].score == 0 ||
        (order.size() > 1 && are_level(round, setup, order[0], order[1]))) {
        return std::nullopt;
    }
    return order[0];
}

Decider decider(const Round& round, const Setup& setup) {
    if (setup.mode->has_finish) {
        const std::vector<Slot> order = standings(round, setup);
        const auto result = [&](std::size_t place) {
            return std::pair{round.players[order[place]].score, round.players[order[place]].finish_time};
        };
        return order.size() > 1 && result(0) == result(1) ? Decider::PhotoFinish : Decider::Score;
    }
    if (is_tied(round, setup)) {
        if (setup.has_ball() && pressing_team(round, setup)) {
            return Decider::Territory;
        }
        return scored_together(round, setup) ? Decider::Lot : Decider::Countback;
    }
    if (has_gone_to_overtime(round, setup)) {
        return Decider::SuddenDeath;
    }
    return is_won_on_points(round, setup) ? Decider::ScoreLimit : Decider::Score;
}

} // namespace marble::inline rules
