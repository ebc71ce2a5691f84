#include "common/rules/ball.h"

#include "common/sim/sweep.h"

#include <algorithm>
#include <cstdlib>

namespace marble::inline rules {
namespace {

constexpr std::uint8_t ball_mass = 6;

bool is_attended(const Round& round) {
    const Vec ball = round.world.marbles[round.ball()].position;
    return std::any_of(round.world.marbles.begin(), round.world.marbles.end() - 1, [&](const Marble& marble) {
        return marble.state == MarbleState::Rolling && squared(marble.position - ball) < squared(64_px);
    });
}

/// Moves the anchor to the ball once that has got more than a tile away from it.
void track_progress(Round& round, const Setup& setup) {
    BallPlay& play = round.ball_play;
    const Vec position = round.world.marbles[round.ball()].position;
    const TilePos tile = tile_under(position);
    const TilePos anchor = tile_under(play.anchor);
    const bool is_live = round.in_motion() && !round.bout.decided_at && position != setup.layout->ball_spot;
    if (!is_live) {
        play.anchored_at.reset();
    } else if (!play.anchored_at || std::abs(tile.x - anchor.x) > 1 || std::abs(tile.y - anchor.y) > 1) {
        play.anchor = position;
        play.anchored_at = round.played();
    } else if (round.played() % Ticks{6} != Ticks{} && !is_attended(round)) {
        ++*play.anchored_at; // The ball may only be waiting for a slow player, so this tick does not count.
    }
}

} // namespace

void put_ball_down(Round& round, const Setup& setup) {
    // A ghost would never turn solid under a crowd that waits for it on the spot.
    round.world.marbles[round.ball()] = {.position = setup.layout->ball_spot,
                                         .state = MarbleState::Rolling,
                                         .mass = ball_mass,
                                         .ghost = !setup.rules.drop_ball,
                                         .ball = true};
    round.touches[round.ball()].reset();
    round.ball_play = {.dropped_at = round.ball_play.dropped_at};
}

bool has_just_kicked(const Round& round, Slot slot) {
    const std::optional<Ticks>& kicked_at = round.players[slot].kicked_at;
    return kicked_at && round.played() - *kicked_at < kick_cooldown;
}

bool can_kick(const Round& round, const Setup& setup, Slot slot) {
    const Marble& kicker = round.world.marbles[slot];
    const Marble& ball = round.world.marbles[round.ball()];
    return setup.rules.kick && kicker.state == MarbleState::Rolling && ball.state == MarbleState::Rolling &&
           squared(ball.position - kicker.position) <= squared(setup.tuning.marble_radius * 2 + kick_reach) &&
           !has_just_kicked(round, slot) && !line_between(setup.map(), kicker.position, ball.position);
}

Vec kick_direction(Vec to_ball, Input input) {
    const Vec stick = as_vec({input.x, input.y});
    const Vec turn = dot(stick, to_ball) >= 0 ? with_length(stick, 2_px) : Vec{};
    return with_length(with_length(to_ball, 1_px) + turn, 1_px);
}

void drive_kicks(Round& round, const Setup& setup) {
    Marble& ball = round.world.marbles[round.ball()];
    // Kicks in one tick add up, and only one that is harder than the others is the touch, so that no slot has
    // an edge.
    Vec sum;
    Fixed hardest;
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Player& player = round.players[slot];
        if (!player.input.button || !can_kick(round, setup, slot)) {
            continue;
        }
        const Marble& kicker = round.world.marbles[slot];
        const Vec way = kick_direction(ball.position - kicker.position, player.input);
        const Fixed run_up{static_cast<std::int32_t>(dot(kicker.velocity, way) / fixed_scale)};
        const Fixed speed = kick_speed + std::max(run_up, Fixed{}) * 3 / 4;
        sum += with_length(way, speed);
        player.kicked_at = round.played();
        if (speed >= hardest) {
            round.touches[round.ball()] =
                speed > hardest ? std::optional{Touch{slot, round.played()}} : std::nullopt;
            hardest = speed;
        }
    }
    if (hardest > Fixed{}) {
        ball.velocity = limited(sum, std::min(hardest, max_top_speed));
    }
}

void report_kicks(const Round& round, Events& events) {
    const Marble& ball = round.world.marbles[round.ball()];
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        if (round.players[slot].kicked_at == round.played()) {
            events.add({EventKind::Kick, slot, ball.position, length(ball.velocity)});
        }
    }
}

void recover_ball(Round& round, const Setup& setup) {
    // A falling marble slows to a stop, by when it is well out of sight.
    const Marble& ball = round.world.marbles[round.ball()];
    if (ball.state == MarbleState::Falling && ball.velocity == Vec{}) {
        put_ball_down(round, setup);
    }
    if (!setup.rules.drop_ball) {
        return;
    }
    track_progress(round, setup);
    if (const auto since = round.ball_play.anchored_at; since && round.played() - *since >= stuck_time) {
        put_ball_down(round, setup);
        round.ball_play.dropped_at = round.played();
    }
}

} // namespace marble::inline rules
