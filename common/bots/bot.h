// A computer player. It sees what a person sees, and answers with the same `Input`.
#pragma once

#include "common/base/random.h"
#include "common/bots/situation.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace marble {

class Bot {
public:
    /// The seed gives it a pace of its own. Like a person, it holds each input for a moment: for
    /// `decision_interval`, or else for as long as goes with its skill.
    Bot(std::uint64_t seed, Skill skill, std::optional<Ticks> decision_interval = std::nullopt);

    /// Call once per tick. If `searches` is used up, it keeps to its old way for now.
    Input steer(const Round& round, const Setup& setup, const Survey& survey, Slot slot,
                SearchRation* searches = nullptr);

    Skill skill() const { return skill_; }

private:
    Fixed pace(const Round& round, const Setup& setup, Slot slot) const;
    Input decide(const Situation& now);
    Input race(const Situation& now);
    Input charge(const Situation& now);
    Input run_errand(const Situation& now);
    /// `left` is any measure of what remains to be done.
    bool is_stuck(std::uint32_t left, Ticks patience);
    Input wriggle();

    Random random_;
    Skill skill_;
    Fixed cruising_speed_;
    Ticks decision_interval_;

    Input held_;
    Ticks hold_for_{};
    std::uint64_t whim_ = 0;
    Ticks whim_for_{};
    std::uint32_t least_left_ = std::numeric_limits<std::uint32_t>::max();
    Ticks without_progress_{};
    /// Where the marble was when it last got anywhere.
    Vec anchor_;
    /// A way is kept for a moment, since finding one is the dearest thing that a bot does.
    Way way_;
    Ticks way_for_{};
};

} // namespace marble
