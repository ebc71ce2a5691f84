// Football: two teams and a light ball. A level score leads to overtime, in which the first goal wins.
#include "common/rules/modes.h"
#include "common/rules/spawning.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

constexpr std::uint8_t ball_mass = 6;
constexpr Ticks overtime = std::chrono::seconds{60};
static_assert(overtime + bout_linger <= max_overtime);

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

void put_ball_down(Round& round, const Setup& setup) {
    round.world.marbles[round.ball()] = {.position = setup.layout->ball_spot,
                                         .state = MarbleState::Rolling,
                                         .mass = ball_mass,
                                         .ghost = true,
                                         .ball = true};
    round.touches[round.ball()].reset();
}

void join(Round& round, const Setup& setup, Slot slot, Team team) {
    round.players[slot].team = team;
    spawn_among(round, setup.layout->team_places[index(team)], slot);
}

/// Returns the last person, or the last bot, of a team.
std::optional<Slot> last_of(const Round& round, Team team, bool bot) {
    std::optional<Slot> last;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Player& player = round.players[slot];
        if (round.in_use(slot) && player.team == team && player.bot == bot) {
            last = slot;
        }
    }
    return last;
}

/// Bots change sides at any time, and people only while the marbles are lined up, or if a side is empty.
void balance(Round& round, const Setup& setup) {
    for (const Team team : {Team::Orange, Team::Blue}) {
        const auto lead = [&](int Side::* count) {
            const std::array<Side, 2> sides = count_sides(round);
            return sides[index(team)].*count - sides[index(other(team))].*count;
        };
        const auto unopposed = [&] {
            return count_sides(round)[index(other(team))].players == 0 && !last_of(round, team, true);
        };
        while ((!round.in_motion() || unopposed()) && lead(&Side::people) > 1) {
            join(round, setup, *last_of(round, team, false), other(team));
        }
    }
    const std::array<Side, 2> sides = count_sides(round);
    const Team larger = sides[0].players > sides[1].players ? Team::Orange : Team::Blue;
    for (int lead = std::abs(sides[0].players - sides[1].players); lead > 1; lead -= 2) {
        if (const auto bot = last_of(round, larger, true)) {
            join(round, setup, *bot, other(larger));
        }
    }
}

/// Puts a player into the smaller team; or else the one with fewer people, or the one that is behind.
void admit(Round& round, const Setup& setup, Slot slot) {
    const std::array<Side, 2> sides = count_sides(round, slot);
    const auto strength = [&](Team team) {
        const Side& side = sides[index(team)];
        return std::tuple{side.players, side.people, round.goals[index(team)]};
    };
    join(round, setup, slot, strength(Team::Blue) < strength(Team::Orange) ? Team::Blue : Team::Orange);
    if (!round.in_use(round.ball())) {
        put_ball_down(round, setup);
    }
    if (round.phase != Phase::Playing) {
        balance(round, setup);
    }
}

void score(Round& round, Team team) {
    ++round.goals[index(team)];
    round.bout.decided_at = round.played();
    round.bout.team = team;
    const std::optional<Touch>& touch = round.touches[round.ball()];
    if (touch && round.players[touch->by].team == team) {
        round.bout.hero = touch->by;
        ++round.players[touch->by].score;
    }
}

/// A goal on the whistle, or in overtime, is cheered before the results come.
Ticks ends_at(const Round& round, const Setup& setup) {
    const Ticks limit = setup.level->time_limit;
    const Ticks cheered = round.bout.decided_at ? *round.bout.decided_at + bout_linger : Ticks{};
    const bool goes_on =
        round.goals[0] == round.goals[1] && round.played() >= limit && round.count_players() > 1;
    return std::max(goes_on ? limit + std::min(limit, overtime) : limit, cheered);
}

void judge(Round& round, const Setup& setup, const Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::Goal && !round.bout.decided_at) {
            score(round,
                  setup.map().tile(tile_under(event.position)) == Tile::BlueGoal ? Team::Orange : Team::Blue);
        }
    }
    if (is_bout_over(round) && round.played() < ends_at(round, setup)) {
        begin_next_bout(round);
        put_ball_down(round, setup);
    }
    // A falling marble slows to a stop, by when it is well out of sight.
    const Marble& ball = round.world.marbles[round.ball()];
    if (ball.state == MarbleState::Falling && ball.velocity == Vec{}) {
        put_ball_down(round, setup);
    }
    balance(round, setup);
    bring_back_fallen(round);
}

} // namespace

Mode football_mode() {
    return {.name = "football",
            .title = "Football",
            .aim = "Push the ball into the other team's goal",
            .scoring = "The team with more goals wins. If they are level, the next goal does.",
            .has_teams = true,
            .admit = admit,
            .judge = judge,
            .ends_at = ends_at};
}

} // namespace marble::inline rules
