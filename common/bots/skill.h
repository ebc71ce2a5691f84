// How well a bot plays. All three skills have the same marble and the same controls as a person.
#pragma once

#include "common/sim/fixed.h"
#include "common/sim/tick.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace marble::inline bots {

enum class Skill : std::uint8_t { Easy, Normal, Hard };

struct SkillInfo {
    Skill skill;
    std::string_view name;
    /// Each bot picks a cruising speed of its own between these.
    Fixed slowest;
    Fixed fastest;
    /// How long the bot holds each input.
    Ticks decision_interval;
    /// The bot takes from one to three times this long to get going.
    Ticks reaction_time;
    /// The share of a moving target's motion by which the bot leads it.
    Ratio foresight;
    /// These are the percentages of its decisions in which the bot takes a chance to dash, and in which it
    /// does nothing new.
    int dashes;
    int lapses;
    /// The percentage of its chances to kick the ball that the bot takes.
    int kicks;
    /// How far to the side a kick may go, as a percentage of its length.
    int kick_spread;
    /// These are the percentages of forks at which the bot takes the risky way, and of bars that it times.
    int daring;
    int timing;
};

inline constexpr std::array skills{
    SkillInfo{Skill::Easy, "easy", 2_px, 2.7_px, Ticks{10}, Ticks{35}, 0_ratio, 0, 15, 25, 70, 20, 30},
    SkillInfo{Skill::Normal, "normal", 2.8_px, 4.2_px, Ticks{5}, Ticks{16}, 0.5_ratio, 15, 0, 60, 50, 50, 75},
    SkillInfo{Skill::Hard, "hard", 5.2_px, 6_px, Ticks{3}, Ticks{5}, 1_ratio, 100, 0, 100, 30, 80, 100},
};

inline constexpr auto skill_names = [] {
    std::array<std::string_view, skills.size()> names;
    std::ranges::transform(skills, names.begin(), [](const SkillInfo& skill) { return skill.name; });
    return names;
}();

constexpr const SkillInfo& info(Skill skill) {
    return skills[static_cast<std::size_t>(skill)];
}

constexpr std::optional<Skill> find_skill(std::string_view name) {
    for (const SkillInfo& skill : skills) {
        if (skill.name == name) {
            return skill.skill;
        }
    }
    return std::nullopt;
}

} // namespace marble::inline bots
