#include "common/rules/goal_credit.h"

#include "common/rules/scoring.h"

namespace marble::inline rules {
namespace {

/// A ball that a defender touched last is still the attacker's, if the attacker's touch is no older than
/// this.
constexpr Ticks deflection_time = std::chrono::seconds{2};
constexpr Ticks assist_time = std::chrono::seconds{6};
/// A ball that is this near to a goal in time is a shot.
constexpr int danger_ticks = 40;
/// A ball that is stopped sooner after a rival's touch was only fought over, and not saved.
constexpr Ticks shortest_shot{10};
/// On floor, a ball that is left alone rolls as far as its speed would take it in this time.
constexpr int coasting_ticks = 100;

/// Returns the team whose goal the ball reaches within so many ticks, if it keeps its velocity.
std::optional<Team> goal_ahead(const Round& round, const Setup& setup, int ticks) {
    constexpr Fixed stride = tile_size / 2;
    const Marble& ball = round.world.marbles[round.ball()];
    const int strides = ball.state == MarbleState::Rolling ? length(ball.velocity) * ticks / stride : 0;
    const Vec move = with_length(ball.velocity, stride);
    for (int taken = 1; taken <= strides; ++taken) {
        const Tile tile = setup.map().tile(tile_under(ball.position + move * taken));
        if (tile == Tile::OrangeGoal || tile == Tile::BlueGoal) {
            return tile == Tile::OrangeGoal ? Team::Orange : Team::Blue;
        }
        if (info(tile).ground == Ground::Solid || info(tile).ground == Ground::None) {
            break;
        }
    }
    return std::nullopt;
}

void note_touch(Round& round, const Setup& setup, Slot slot) {
    BallPlay& play = round.ball_play;
    Player& player = round.players[slot];
    std::optional<Touch>& last = play.last_touches[index(player.team)];
    const std::optional<Touch>& shot = play.last_touches[index(other(player.team))];
    const bool was_rivals_ball = shot && (!last || last->at < shot->at);
    if (play.goal_in_danger == player.team && was_rivals_ball && round.played() - shot->at >= shortest_shot &&
        goal_ahead(round, setup, coasting_ticks) != player.team) {
        ++player.saves;
    }
    if (last && last->by != slot) {
        play.earlier_touches[index(player.team)] = was_rivals_ball ? std::nullopt : last;
    }
    last = {slot, round.played()};
}

std::optional<Slot> scorer_for(const Round& round, const Setup& setup, Team team) {
    const std::optional<Touch>& last = round.touches[round.ball()];
    if (!setup.rules.goal_credit) {
        return last && round.players[last->by].team == team ? std::optional{last->by} : std::nullopt;
    }
    const std::optional<Touch>& attack = round.ball_play.last_touches[index(team)];
    const std::optional<Touch>& defence = round.ball_play.last_touches[index(other(team))];
    if (!attack || round.players[attack->by].team != team) {
        return std::nullopt;
    }
    const bool is_own_goal = defence && defence->at > attack->at &&
                             (round.players[defence->by].kicked_at == defence->at ||
                              round.played() - attack->at > deflection_time);
    return is_own_goal ? std::nullopt : std::optional{attack->by};
}

} // namespace

void track_ball_touches(Round& round, const Setup& setup) {
    // A kick comes before the step, and the ball may come off another marble within the same tick.
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.players[slot].kicked_at == round.played()) {
            note_touch(round, setup, slot);
        }
    }
    if (const std::optional<Touch>& touch = round.touches[round.ball()];
        touch && touch->at == round.played()) {
        note_touch(round, setup, touch->by);
    }
    round.ball_play.goal_in_danger = goal_ahead(round, setup, danger_ticks);
}

void credit_goal(Round& round, const Setup& setup, Team team) {
    const std::optional<Slot> scorer = scorer_for(round, setup, team);
    round.bout.hero = scorer;
    if (!scorer) {
        return;
    }
    award(round, setup, *scorer, 1);
    const std::optional<Touch>& pass = round.ball_play.earlier_touches[index(team)];
    if (pass && pass->by != scorer && round.players[pass->by].team == team &&
        round.played() - pass->at <= assist_time) {
        round.bout.assist = pass->by;
        ++round.players[pass->by].assists;
    }
}

} // namespace marble::inline rules
