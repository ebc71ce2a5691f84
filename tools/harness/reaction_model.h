// A model of a person's eye and hand. They act on what the screen showed 200 ms ago, and make up for that by
// dead reckoning: other marbles roll on as they did, and their own answers the keys that they have pressed
// since.
#pragma once

#include "common/rules/round.h"
#include "common/sim/step.h"

#include <deque>

namespace marble::tools {

class ReactionModel {
public:
    static constexpr Ticks reaction_time{20};

    /// Notes a frame: the round that it showed, and the input that is held, which takes effect `delay` after
    /// that.
    void see(const Round& shown, Input held, Ticks delay);

    /// Returns the round as the person expects it to be when their next input takes effect. Something must
    /// have been seen.
    Round expect(const Setup& setup, Slot own) const;

private:
    struct Press {
        Tick from;
        Input input;
    };

    std::deque<Round> seen_;
    std::deque<Press> presses_;
};

} // namespace marble::tools
