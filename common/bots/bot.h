// A computer player. It sees what a person sees, and answers with the same `Input`.
#pragma once

#include "common/base/random.h"
#include "common/bots/route.h"
#include "common/rules/round.h"

#include <cstdint>
#include <limits>

namespace marble {

class Bot {
public:
    /// The seed gives it a pace of its own, slow enough for a person to beat.
    /// Like a person, it holds each input for a moment: for `decision_interval`.
    explicit Bot(std::uint64_t seed, Ticks decision_interval = Ticks{5});

    /// Call once per tick.
    Input steer(const Round& round, const Setup& setup, const Route& route, Slot slot);

private:
    Input decide(const Round& round, const Setup& setup, const Route& route, const Marble& marble);
    Input charge(const Round& round, const Setup& setup, const Marble& marble);
    bool is_stuck(std::uint32_t cost_left);

    Random random_;
    Fixed cruising_speed_;
    Ticks reaction_time_;
    Ticks decision_interval_;

    Input held_;
    Ticks hold_for_{};
    std::uint32_t best_cost_ = std::numeric_limits<std::uint32_t>::max();
    Ticks without_progress_{};
    Slot quarry_ = 0;
    Ticks chase_for_{};
};

} // namespace marble
