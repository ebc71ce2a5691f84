// What a bot sees when it decides, and what it may decide to do.
#pragma once

#include "common/bots/skill.h"
#include "common/bots/survey.h"

namespace marble {

/// How many more ways may be searched for in this tick, by all the bots that share it.
struct SearchRation {
    int left = 0;
};

struct Situation {
    const Round& round;
    const Setup& setup;
    const Survey& survey;
    Slot slot;
    const SkillInfo& skill;
    Fixed cruising_speed;
    /// How long this decision will stand.
    Ticks interval;
    /// A number that stays the same for a second or two, to choose by without dithering.
    std::uint64_t whim;
    /// Null for no limit.
    SearchRation* searches = nullptr;

    const Marble& marble() const { return round.world.marbles[slot]; }
    Vec position() const { return marble().position; }
    Terrain terrain() const { return {setup.map(), setup.tuning, &round.world}; }
    bool is_rival(Slot other) const {
        return other != slot && round.world.marbles[other].state == MarbleState::Rolling;
    }
};

struct Errand {
    enum class Manner : std::uint8_t {
        /// Come to rest there.
        Stop,
        /// Roll over it.
        Pass,
        /// Hit what is there, as hard as is safe.
        Ram,
    };

    Vec target;
    Manner manner = Manner::Pass;
};

} // namespace marble
