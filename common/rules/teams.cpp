#include "common/rules/teams.h"

#include "common/rules/spawning.h"

#include <cstdlib>
#include <tuple>

namespace marble::inline rules {
namespace {

struct Side {
    int players = 0;
    int people = 0;
};

/// Counts the players of both teams, leaving out `except`.
std::array<Side, 2> count_sides(const Round& round, std::optional<Slot> except = std::nullopt) {
    std::array<Side, 2> sides;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.in_use(slot) && slot != except) {
            Side& side = sides[index(round.players[slot].team)];
            ++side.players;
            if (!round.players[slot].bot) {
                ++side.people;
            }
        }
    }
    return sides;
}

/// Returns the last person, or the last bot, of a team. Those who chose it are returned only if there is no
/// other.
std::optional<Slot> last_of(const Round& round, Team team, bool bot) {
    std::optional<Slot> last;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Player& player = round.players[slot];
        if (round.in_use(slot) && player.team == team && player.bot == bot &&
            (!player.chose_team || !last || round.players[*last].chose_team)) {
            last = slot;
        }
    }
    return last;
}

void change_side(Round& round, const Setup& setup, Slot slot, Team team) {
    round.players[slot].team = team;
    if (setup.has_ball()) {
        spawn_among(round, setup.layout->team_places[index(team)], slot);
    } else if (!setup.has_bouts()) {
        round.players[slot].score = 0; // The points stay with the team that they were won for.
    }
}

/// Returns the smaller team; or else the one with fewer people, or the one that is behind.
Team team_for(const Round& round, Slot newcomer) {
    const std::array<Side, 2> sides = count_sides(round, newcomer);
    const auto strength = [&](Team team) {
        const Side& side = sides[index(team)];
        return std::tuple{side.players, side.people, round.goals[index(team)]};
    };
    return strength(Team::Blue) < strength(Team::Orange) ? Team::Blue : Team::Orange;
}

} // namespace

void admit_to_side(Round& round, const Setup& setup, Slot slot) {
    if (setup.has_teams()) {
        const Player& player = round.players[slot];
        change_side(round, setup, slot, player.chose_team ? player.team : team_for(round, slot));
    }
    if (!setup.has_ball()) {
        spawn_apart(round, setup, slot);
    }
    if (round.phase != Phase::Playing) {
        balance_teams(round, setup);
    }
}

void balance_teams(Round& round, const Setup& setup) {
    if (!setup.has_teams()) {
        return;
    }
    for (const Team team : {Team::Orange, Team::Blue}) {
        const auto lead = [&](int Side::* count) {
            const std::array<Side, 2> sides = count_sides(round);
            return sides[index(team)].*count - sides[index(other(team))].*count;
        };
        const auto unopposed = [&] {
            return count_sides(round)[index(other(team))].players == 0 && !last_of(round, team, true);
        };
        while ((!round.in_motion() || unopposed()) && lead(&Side::people) > 1) {
            const Slot mover = *last_of(round, team, false);
            // Before play, the rivals of those who chose the same side may be yet to arrive.
            if (round.players[mover].chose_team && (round.phase < Phase::Playing || !unopposed())) {
                break;
            }
            change_side(round, setup, mover, other(team));
        }
    }
    const std::array<Side, 2> sides = count_sides(round);
    const Team larger = sides[0].players > sides[1].players ? Team::Orange : Team::Blue;
    for (int lead = std::abs(sides[0].players - sides[1].players); lead > 1; lead -= 2) {
        if (const auto bot = last_of(round, larger, true)) {
            change_side(round, setup, *bot, other(larger));
        }
    }
}

bool are_opponents(const Round& round, const Setup& setup, Slot a, Slot b) {
    return a != b && (!setup.has_teams() || round.players[a].team != round.players[b].team);
}

} // namespace marble::inline rules
