#include "common/bots/tactics.h"

#include "common/base/random.h"
#include "common/bots/steering.h"
#include "common/level/nearest_tile.h"
#include "common/rules/hill.h"
#include "common/rules/hovering.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble::inline bots {
namespace {

using ArrivalMode = MoveTarget::ArrivalMode;

/// Of the rivals that `counts` accepts.
template <typename Counts>
std::optional<Slot> nearest_rival(const BotContext& context, Vec place, Counts counts) {
    const std::vector<Marble>& marbles = context.round.world.marbles;
    std::optional<Slot> nearest;
    for (Slot slot = 0; slot < context.round.players.size(); ++slot) {
        if (context.is_rival(slot) && counts(marbles[slot]) &&
            (!nearest ||
             squared(marbles[slot].position - place) < squared(marbles[*nearest].position - place))) {
            nearest = slot;
        }
    }
    return nearest;
}

MoveTarget ram(Slot rival, const BotContext& context) {
    return {ahead_of(context.round.world.marbles[rival], context), ArrivalMode::Ram};
}

/// Returns the gem that is quickest to get to, leaving those to which a rival is clearly nearer for last.
MoveTarget gather_gems(const BotContext& context) {
    const World& world = context.round.world;
    const Vec heading_for = context.position() + context.marble().velocity * context.skill.foresight * 14;
    const Fixed beaten_cost = scaled(120_px, context.skill.foresight.parts, fixed_scale);
    constexpr Fixed hidden_cost = 100_px;
    const auto is_there_within = [&](TilePos tile, std::int64_t reach_squared) {
        return squared(centre(tile) - heading_for) < reach_squared &&
               world.has_gem(context.setup.map().cell(tile));
    };
    // The nearest gem bounds the best cost, so that only the few around it need a closer look.
    Fixed best_cost = px(100'000);
    std::int64_t nearest_squared = squared(best_cost);
    for (const TilePos tile : context.nav_data.gems) {
        if (is_there_within(tile, nearest_squared)) {
            nearest_squared = squared(centre(tile) - heading_for);
        }
    }
    best_cost = std::min(best_cost, Fixed{static_cast<std::int32_t>(square_root(nearest_squared))} +
                                        beaten_cost + hidden_cost + 1_px);
    std::optional<Vec> best;
    const auto consider = [&](Vec gem) {
        if (squared(gem - heading_for) >= squared(best_cost)) {
            return;
        }
        const Fixed distance = length(gem - heading_for);
        const auto rival = nearest_rival(context, gem, [](const Marble&) { return true; });
        const bool beaten = rival && length(world.marbles[*rival].position - gem) * 2 < distance;
        const bool hidden = distance < 200_px && !context.terrain().can_roll(context.position(), gem, {});
        const Fixed cost = distance + (beaten ? beaten_cost : Fixed{}) + (hidden ? hidden_cost : Fixed{});
        if (cost < best_cost) {
            best = gem;
            best_cost = cost;
        }
    };
    for (const TilePos tile : context.nav_data.gems) {
        if (is_there_within(tile, squared(best_cost))) {
            consider(centre(tile));
        }
    }
    for (const std::optional<Vec>& gem : world.loose_gems) {
        if (gem) {
            consider(*gem);
        }
    }
    if (best) {
        return {*best, ArrivalMode::Pass};
    }
    // Wait where some will come back.
    const std::vector<TilePos>& gems = context.nav_data.gems;
    return {gems.empty() ? context.position() : centre(gems[context.decision_seed % gems.size()]),
            ArrivalMode::Stop};
}

/// Keeps nearer to the middle than the others, and knocks them outwards from there.
MoveTarget wrestle(const BotContext& context) {
    const Vec middle = centre(nearest_tile(context.nav_data.middles, context.position()));
    const Terrain terrain = context.terrain();
    const Fixed own_distance = length(context.position() - middle);
    if (own_distance > 24_px && terrain.near_drop(context.position(), 14_px)) {
        return {middle, ArrivalMode::Stop};
    }
    if (const auto move_target = fetch_power_up(context)) {
        return *move_target;
    }
    const bool wary = context.skill.skill != Skill::Easy;
    const auto victim = nearest_rival(context, context.position(), [&](const Marble& rival) {
        const bool outside = length(rival.position - middle) > own_distance || own_distance < 48_px;
        return (outside || !wary) && rival.mass <= context.marble().mass && !terrain.is_drop(rival.position);
    });
    const auto holder = nearest_rival(context, middle, [&](const Marble& rival) {
        return squared(rival.position - middle) < squared(40_px);
    });
    if (const auto target = victim ? victim : holder) {
        return ram(*target, context);
    }
    return {middle, ArrivalMode::Stop};
}

MoveTarget hold_the_hill(const BotContext& context) {
    const Zone zone = zone_at(context.round.played(), context.setup)
                          .value_or(Zone{context.position(), context.position(), {}});
    const bool foresees = context.skill.foresight > Ratio{};
    if (foresees && zone.leaves_in == Ticks{}) {
        // Ride along where there is floor to ride on, and else go on ahead.
        const Vec soon = zone_at(context.round.played() + Ticks{40}, context.setup).value_or(zone).centre;
        const bool near = squared(soon - context.position()) < squared(zone_radius * 3);
        return {near && context.terrain().can_roll(context.position(), soon, 12_px) ? soon : zone.next,
                ArrivalMode::Stop};
    }
    const auto holder = king_of(context.round, zone);
    if (holder && context.is_rival(*holder) &&
        squared(context.position() - zone.centre) < squared(zone_radius * 3)) {
        return ram(*holder, context);
    }
    const auto move_target = is_in_zone(context.marble(), zone) ? std::nullopt : fetch_power_up(context);
    return move_target.value_or(
        MoveTarget{context.terrain().is_drop(zone.centre) ? zone.next : zone.centre, ArrivalMode::Stop});
}

struct Tactic {
    std::string_view mode;
    MoveTarget (*choose)(const BotContext&);
};

constexpr std::array tactics{Tactic{"gems", gather_gems}, Tactic{"sumo", wrestle},
                             Tactic{"football", play_football}, Tactic{"hill", hold_the_hill}};

} // namespace

MoveTarget choose_target(const BotContext& context) {
    for (const Tactic& tactic : tactics) {
        if (tactic.mode == context.setup.mode->name) {
            return tactic.choose(context);
        }
    }
    return {context.position(), ArrivalMode::Stop};
}

Input hover(const BotContext& context) {
    // Mostly it only watches, or those who are left would never be rid of it.
    const auto quarry = nearest_rival(context, context.position(), [](const Marble&) { return true; });
    if (!quarry || context.decision_seed % 4 != 0) {
        return {};
    }
    const Vec way = context.round.world.marbles[*quarry].position - context.position();
    Input input = squared(way) > squared(puff_reach / 2) ? full_tilt(way) : Input{};
    input.button = squared(way) < squared(puff_reach);
    return input;
}

Vec ahead_of(const Marble& target, const BotContext& context) {
    const int ticks =
        std::min(length(target.position - context.position()) / (context.cruising_speed + 1_px), 30);
    const Vec place = target.position + target.velocity * context.skill.foresight * ticks;
    return context.terrain().can_roll(target.position, place, {}) ? place : target.position;
}

std::optional<MoveTarget> fetch_power_up(const BotContext& context) {
    if (context.round.players[context.slot].power != Power::None || context.skill.skill == Skill::Easy) {
        return std::nullopt;
    }
    for (const TilePos tile : context.nav_data.power_ups) {
        if (squared(centre(tile) - context.position()) < squared(110_px) &&
            info(context.round.world.tile(context.setup.map().cell(tile))).prize == Prize::Pickup &&
            context.terrain().can_roll(context.position(), centre(tile), 14_px)) {
            return MoveTarget{centre(tile), ArrivalMode::Pass};
        }
    }
    return std::nullopt;
}

} // namespace marble::inline bots
