// When a bot kicks the ball, and where to: at the goal, to a team mate who is free, or just away.
#include "common/bots/tactics.h"
#include "common/rules/ball.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline bots {
namespace {

constexpr Fixed furthest_shot = 240_px;
constexpr Fixed furthest_pass = 300_px;
constexpr Fixed shortest_pass = 80_px;

Vec ball_position(const BotContext& context) {
    return context.round.world.marbles[context.round.ball()].position;
}

/// Returns true if `way` is within about 60 degrees of where the ball lies from the bot.
bool can_aim(Vec way, const BotContext& context) {
    const Vec to_ball = with_length(ball_position(context) - context.position(), 1_px);
    return 2 * dot(to_ball, with_length(way, 1_px)) > squared(1_px);
}

/// Returns true if the bot can kick the ball straight to `target`, past the walls and every rival.
bool has_clear_lane(Vec target, const BotContext& context) {
    const Vec ball = ball_position(context);
    const Vec unit = with_length(target - ball, 1_px);
    const std::int64_t reach = dot(target - ball, unit);
    const std::int64_t width = std::int64_t{context.setup.tuning.marble_radius.units} * 2 * fixed_scale;
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        const Vec offset = context.round.world.marbles[slot].position - ball;
        if (context.is_rival(slot) && dot(offset, unit) > 0 && dot(offset, unit) < reach &&
            std::abs(cross(offset, unit)) < width) {
            return false;
        }
    }
    return can_aim(target - ball, context) && context.terrain().can_roll(ball, target, {});
}

std::optional<Vec> find_shot(Vec goal, const BotContext& context) {
    const Vec way = goal - ball_position(context);
    const Vec side = with_length({-way.y, way.x}, 44_px);
    for (const Vec aside : {Vec{}, side, -side}) {
        if (squared(way) < squared(furthest_shot) && has_clear_lane(goal + aside, context)) {
            return way + aside;
        }
    }
    // From close by it shoots into a crowd too, and hopes for the rebound.
    const bool is_close = squared(way) < squared(furthest_shot * 2 / 3) &&
                          context.terrain().can_roll(ball_position(context), goal, {});
    return is_close && can_aim(way, context) ? std::optional{way} : std::nullopt;
}

std::optional<Vec> find_pass(Vec goal, const BotContext& context) {
    const Vec ball = ball_position(context);
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        if (!context.is_team_mate(slot)) {
            continue;
        }
        // The ball is played in front of the team mate, who then comes at it from behind.
        const Vec mate = context.round.world.marbles[slot].position;
        const Vec target = mate + with_length(goal - mate, 30_px);
        const Fixed distance = length(target - ball);
        if (distance > shortest_pass && distance < furthest_pass &&
            squared(goal - mate) < squared(goal - ball) && has_clear_lane(target, context)) {
            return target - ball;
        }
    }
    return std::nullopt;
}

/// Returns true if a rival is at the ball, and that is within a shot of the bot's own goal.
bool must_clear(const BotContext& context) {
    const Vec own_goal = context.setup.layout->goals[index(context.team())];
    if (squared(own_goal - ball_position(context)) > squared(furthest_shot)) {
        return false;
    }
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        if (context.is_rival(slot) &&
            squared(context.round.world.marbles[slot].position - ball_position(context)) < squared(70_px)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Vec> choose_kick(const BotContext& context) {
    if (!can_kick(context.round, context.setup, context.slot)) {
        return std::nullopt;
    }
    const Vec goal = context.setup.layout->goals[index(other(context.team()))];
    if (const auto shot = find_shot(goal, context)) {
        return shot;
    }
    if (const auto pass = find_pass(goal, context)) {
        return pass;
    }
    const Vec forwards = way_to_goal(ball_position(context), context);
    return must_clear(context) && can_aim(forwards, context) ? std::optional{forwards} : std::nullopt;
}

} // namespace marble::inline bots
