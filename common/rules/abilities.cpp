#include "common/rules/abilities.h"

#include "common/rules/ball.h"

#include <algorithm>

namespace marble::inline rules {
namespace {

/// At the marble's side. It falls off to a third of that at the end of its reach.
constexpr Fixed shock_speed = 6_px;

void give(Round& round, Slot slot, Power power) {
    Marble& marble = round.world.marbles[slot];
    round.players[slot].power = power;
    marble.mass = power == Power::Heavy ? heavy_mass : Marble::normal_mass;
    marble.grip = power == Power::Grip;
}

void set_off_shock_wave(Round& round, Slot slot, Events& events) {
    const Vec middle = round.world.marbles[slot].position;
    for (Slot victim = 0; victim < round.world.marbles.size(); ++victim) {
        Marble& marble = round.world.marbles[victim];
        const Vec away = marble.position - middle;
        if (victim == slot || marble.state != MarbleState::Rolling || marble.ghost ||
            squared(away) > squared(shock_reach)) {
            continue;
        }
        const Fixed speed = shock_speed - scaled(shock_speed * 2 / 3, length(away).units, shock_reach.units);
        const Fixed felt = scaled(speed, Marble::normal_mass, std::max(marble.mass, Marble::normal_mass));
        marble.velocity = limited(marble.velocity + with_length(away, felt), max_speed);
        round.touches[victim] = {slot, round.played()};
    }
    events.add({EventKind::ShockWave, slot, middle});
    give(round, slot, Power::None);
}

} // namespace

Ticks dash_cooldown_of(const Player& player) {
    constexpr std::int32_t most_gems = (dash_cooldown - shortest_dash_cooldown) / cooldown_off_per_gem;
    return dash_cooldown - cooldown_off_per_gem * std::min(player.gems, most_gems);
}

Ticks dash_ready_in(const Round& round, Slot slot) {
    const Player& player = round.players[slot];
    return player.dashed_at ? std::max(*player.dashed_at + dash_cooldown_of(player) - round.played(), Ticks{})
                            : Ticks{};
}

bool is_dashing(const Round& round, Slot slot) {
    const std::optional<Ticks>& dashed_at = round.players[slot].dashed_at;
    return round.world.marbles[slot].state == MarbleState::Rolling && dashed_at &&
           round.played() - *dashed_at < dash_time;
}

void drive_dashes(Round& round) {
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        Player& player = round.players[slot];
        Marble& marble = round.world.marbles[slot];
        const Vec stick = as_vec({player.input.x, player.input.y});
        const Vec way = stick != Vec{} ? stick : marble.velocity;
        if (player.input.button && marble.state == MarbleState::Rolling && way != Vec{} &&
            dash_ready_in(round, slot) == Ticks{} && !has_just_kicked(round, slot)) {
            player.dashed_at = round.played();
        }
        if (is_dashing(round, slot)) {
            marble.velocity += with_length(way, dash_thrust);
        }
    }
}

void use_powers(Round& round, const Setup& setup, Events& events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::PowerUp) {
            give(round, event.marble, power_of(setup.map().tile(tile_under(event.position))));
            round.players[event.marble].power_ends_at = round.played() + power_time;
        }
    }
    for (Slot slot = 0; slot < round.players.size(); ++slot) {
        const Player& player = round.players[slot];
        const Marble& marble = round.world.marbles[slot];
        if (player.dashed_at == round.played()) {
            events.add({EventKind::Dash, slot, marble.position});
        }
        // At the end of the dash, by when everyone's game has heard of it and can predict the wave.
        const bool armed =
            player.power == Power::Shock && player.dashed_at >= player.power_ends_at - power_time;
        if (armed && player.dashed_at == round.played() - dash_time && marble.state == MarbleState::Rolling) {
            set_off_shock_wave(round, slot, events);
        } else if (player.power != Power::None && round.played() >= player.power_ends_at) {
            give(round, slot, Power::None);
        }
    }
}

} // namespace marble::inline rules
