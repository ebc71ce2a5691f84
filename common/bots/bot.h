// A computer player. It sees what a person sees, and answers with the same `Input`.
#pragma once

#include "common/base/random.h"
#include "common/bots/bot_context.h"
#include "common/bots/survey.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace marble::inline bots {

class Bot {
public:
    /// The seed gives the bot a pace of its own. Like a person, it holds each input for a moment: for
    /// `decision_interval`, or else for as long as goes with its skill.
    Bot(std::uint64_t seed, Skill skill, std::optional<Ticks> decision_interval = std::nullopt);

    /// Returns the bot's input, and must be called once per tick. If `searches` is used up, it keeps to its
    /// old path for now.
    Input steer(const Round& round, const Setup& setup, const NavData& nav_data, Slot slot,
                PathBudget* searches = nullptr);

    Skill skill() const { return skill_; }

private:
    Fixed pace(const Round& round, const Setup& setup, Slot slot) const;
    Input decide(const BotContext& context);
    Input move(const BotContext& context);
    Input race(const BotContext& context);
    std::optional<Input> wait_for_objects(Waypoints waypoints, const BotContext& context);
    Input charge(const BotContext& context);
    Input move_to_target(const BotContext& context);
    /// Returns true if `left`, any measure of what remains to be done, has not fallen for `patience`.
    bool is_stuck(std::uint32_t left, Ticks patience);
    Input get_unstuck();

    Random random_;
    std::uint64_t route_seed_;
    Skill skill_;
    Fixed cruising_speed_;
    Ticks decision_interval_;

    Input held_;
    Ticks hold_for_{};
    std::uint64_t decision_seed_ = 0;
    Ticks decision_seed_expires_in_{};
    std::uint32_t least_left_ = std::numeric_limits<std::uint32_t>::max();
    Ticks without_progress_{};
    Ticks waited_{};
    /// Where the marble was when it last got anywhere.
    Vec anchor_;
    /// A path is kept for a moment, since finding one is the most expensive thing that a bot does.
    Path path_;
    Ticks path_expires_in_{};
};

} // namespace marble::inline bots
