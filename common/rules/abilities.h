// What a marble can do beyond rolling: the dash, and the three power-ups.
#pragma once

#include "common/rules/round.h"
#include "common/sim/events.h"

namespace marble::inline rules {

/// A dash is a short, strong push and not a jump in speed, so a rival who learns of it late has missed only
/// its slow beginning. A wind-up before it would not improve prediction.
inline constexpr Ticks dash_time{18};
inline constexpr Fixed dash_thrust = 0.2_px;
/// The cooldown runs from the start of one dash to the next.
inline constexpr Ticks dash_cooldown = std::chrono::seconds{2};
/// By the rule `finish_order`, each gem of a race takes this much off the cooldown, down to the shortest.
inline constexpr Ticks cooldown_off_per_gem{10};
inline constexpr Ticks shortest_dash_cooldown = std::chrono::seconds{1};

inline constexpr Ticks power_time = std::chrono::seconds{8};
inline constexpr std::uint8_t heavy_mass = 4 * Marble::normal_mass;
inline constexpr Fixed shock_reach = 144_px;

/// Returns the power-up that a tile gives.
constexpr Power power_of(Tile tile) {
    switch (tile) {
    case Tile::Heavy:
        return Power::Heavy;
    case Tile::Grip:
        return Power::Grip;
    case Tile::Shock:
        return Power::Shock;
    default:
        return Power::None;
    }
}

Ticks dash_cooldown_of(const Player& player);
/// Returns the cooldown that is left, which is zero when the player can dash.
Ticks dash_ready_in(const Round& round, Slot slot);
bool is_dashing(const Round& round, Slot slot);

/// Starts dashes, and pushes the marbles that are in one. It runs before the step.
void drive_dashes(Round& round);

/// Hands out the power-ups that were taken, ends old ones, and sets off shock waves. It runs after the step.
void use_powers(Round& round, const Setup& setup, Events& events);

} // namespace marble::inline rules
