// What a bot sees when it decides, and what it may decide to do.
#pragma once

#include "common/bots/nav_data.h"
#include "common/bots/skill.h"
#include "common/rules/modes.h"
#include "common/rules/teams.h"

namespace marble::inline bots {

/// How many more path searches may run in this tick, for all the bots that share the budget.
struct PathBudget {
    int left = 0;
};

struct BotContext {
    const Round& round;
    const Setup& setup;
    const NavData& nav_data;
    Slot slot;
    const SkillInfo& skill;
    Fixed cruising_speed;
    /// How long this decision will stand.
    Ticks interval;
    /// A random number that stays the same for a second or two, to choose by without dithering.
    std::uint64_t decision_seed;
    /// With no budget, path searches are not limited.
    PathBudget* searches = nullptr;

    const Marble& marble() const { return round.world.marbles[slot]; }
    Vec position() const { return marble().position; }
    Terrain terrain() const { return {setup.map(), setup.tuning, &round.world, setup.mode->has_finish}; }
    Team team() const { return round.players[slot].team; }
    // Both of these count only marbles that are rolling.
    bool is_rival(Slot other) const {
        return round.world.marbles[other].state == MarbleState::Rolling &&
               are_opponents(round, setup, slot, other);
    }
    bool is_team_mate(Slot other) const {
        return round.world.marbles[other].state == MarbleState::Rolling && other != slot && !is_rival(other);
    }
};

struct MoveTarget {
    enum class ArrivalMode : std::uint8_t {
        /// The bot comes to rest on the target.
        Stop,
        /// The bot rolls over the target.
        Pass,
        /// The bot hits what is there, as hard as is safe.
        Ram,
    };

    Vec target;
    ArrivalMode arrival = ArrivalMode::Pass;
};

} // namespace marble::inline bots
