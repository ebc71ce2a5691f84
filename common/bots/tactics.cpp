#include "common/bots/tactics.h"

#include "common/base/random.h"
#include "common/level/nearest_tile.h"
#include "common/rules/hill.h"
#include "common/rules/modes.h"

#include <algorithm>

namespace marble {
namespace {

using Manner = Errand::Manner;

/// Of the rivals that `counts` accepts.
template <typename Counts>
std::optional<Slot> nearest_rival(const Situation& now, Vec place, Counts counts) {
    const std::vector<Marble>& marbles = now.round.world.marbles;
    std::optional<Slot> nearest;
    for (Slot slot = 0; slot < now.round.players.size(); ++slot) {
        if (now.is_rival(slot) && counts(marbles[slot]) &&
            (!nearest ||
             squared(marbles[slot].position - place) < squared(marbles[*nearest].position - place))) {
            nearest = slot;
        }
    }
    return nearest;
}

Errand ram(Slot rival, const Situation& now) {
    return {ahead_of(now.round.world.marbles[rival], now), Manner::Ram};
}

/// The gem that is quickest to get to, leaving those to which a rival is clearly nearer for last.
Errand gather_gems(const Situation& now) {
    const World& world = now.round.world;
    const Vec heading_for = now.position() + now.marble().velocity * now.skill.foresight * 14;
    const Fixed beaten_cost = scaled(120_px, now.skill.foresight.parts, fixed_scale);
    constexpr Fixed hidden_cost = 100_px;
    const auto is_there_within = [&](TilePos tile, std::int64_t reach_squared) {
        return squared(centre(tile) - heading_for) < reach_squared &&
               world.has_gem(now.setup.map().cell(tile));
    };
    // The nearest gem bounds the best cost, so that only the few around it need a closer look.
    Fixed best_cost = px(100'000);
    std::int64_t nearest_squared = squared(best_cost);
    for (const TilePos tile : now.survey.gems) {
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
        const auto rival = nearest_rival(now, gem, [](const Marble&) { return true; });
        const bool beaten = rival && length(world.marbles[*rival].position - gem) * 2 < distance;
        const bool hidden = distance < 200_px && !now.terrain().can_roll(now.position(), gem, {});
        const Fixed cost = distance + (beaten ? beaten_cost : Fixed{}) + (hidden ? hidden_cost : Fixed{});
        if (cost < best_cost) {
            best = gem;
            best_cost = cost;
        }
    };
    for (const TilePos tile : now.survey.gems) {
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
        return {*best, Manner::Pass};
    }
    // Wait where some will come back.
    const std::vector<TilePos>& gems = now.survey.gems;
    return {gems.empty() ? now.position() : centre(gems[now.whim % gems.size()]), Manner::Stop};
}

/// Keep nearer to the middle than the others, and knock them outwards from there.
Errand wrestle(const Situation& now) {
    const Vec middle = centre(nearest_tile(now.survey.middles, now.position()));
    const Terrain terrain = now.terrain();
    const Fixed own_distance = length(now.position() - middle);
    if (own_distance > 24_px && terrain.near_drop(now.position(), 14_px)) {
        return {middle, Manner::Stop};
    }
    if (const auto errand = fetch_power_up(now)) {
        return *errand;
    }
    const bool wary = now.skill.skill != Skill::Easy;
    const auto victim = nearest_rival(now, now.position(), [&](const Marble& rival) {
        const bool outside = length(rival.position - middle) > own_distance || own_distance < 48_px;
        return (outside || !wary) && rival.mass <= now.marble().mass && !terrain.is_drop(rival.position);
    });
    const auto holder = nearest_rival(
        now, middle, [&](const Marble& rival) { return squared(rival.position - middle) < squared(40_px); });
    if (const auto target = victim ? victim : holder) {
        return ram(*target, now);
    }
    return {middle, Manner::Stop};
}

Errand hold_the_hill(const Situation& now) {
    const Zone zone =
        zone_at(now.round.played(), now.setup).value_or(Zone{now.position(), now.position(), {}});
    const bool foresees = now.skill.foresight > Ratio{};
    if (foresees && zone.leaves_in == Ticks{}) {
        // Ride along where there is floor to ride on, and else go on ahead.
        const Vec soon = zone_at(now.round.played() + Ticks{40}, now.setup).value_or(zone).centre;
        const bool near = squared(soon - now.position()) < squared(zone_radius * 3);
        return {near && now.terrain().can_roll(now.position(), soon, 12_px) ? soon : zone.next, Manner::Stop};
    }
    const auto holder = king_of(now.round, zone);
    if (holder && holder != now.slot && squared(now.position() - zone.centre) < squared(zone_radius * 3)) {
        return ram(*holder, now);
    }
    const auto errand = is_in_zone(now.marble(), zone) ? std::nullopt : fetch_power_up(now);
    return errand.value_or(
        Errand{now.terrain().is_drop(zone.centre) ? zone.next : zone.centre, Manner::Stop});
}

struct Tactic {
    std::string_view mode;
    Errand (*choose)(const Situation&);
};

constexpr std::array tactics{Tactic{"gems", gather_gems}, Tactic{"sumo", wrestle},
                             Tactic{"football", play_football}, Tactic{"hill", hold_the_hill}};

} // namespace

Errand choose_errand(const Situation& now) {
    for (const Tactic& tactic : tactics) {
        if (tactic.mode == now.setup.mode->name) {
            return tactic.choose(now);
        }
    }
    return {now.position(), Manner::Stop};
}

Vec ahead_of(const Marble& target, const Situation& now) {
    const int ticks = std::min(length(target.position - now.position()) / (now.cruising_speed + 1_px), 30);
    const Vec place = target.position + target.velocity * now.skill.foresight * ticks;
    return now.terrain().can_roll(target.position, place, {}) ? place : target.position;
}

std::optional<Errand> fetch_power_up(const Situation& now) {
    if (now.round.players[now.slot].power != Power::None || now.skill.skill == Skill::Easy) {
        return std::nullopt;
    }
    for (const TilePos tile : now.survey.power_ups) {
        if (squared(centre(tile) - now.position()) < squared(110_px) &&
            info(now.round.world.tile(now.setup.map().cell(tile))).prize == Prize::Pickup &&
            now.terrain().can_roll(now.position(), centre(tile), 14_px)) {
            return Errand{centre(tile), Manner::Pass};
        }
    }
    return std::nullopt;
}

} // namespace marble
