// The rule options of a round, and the one table of them from which the wire format, replays, the server's
// config and the records' key all follow.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace marble::inline rules {

/// Each member's initial value is how release 0.1.0 played. A replay or a record that does not name an option
/// was made with that value, so it must never change. `rule_options` says what each member does.
struct Rules {
    std::int32_t seconds = 0;
    std::int32_t goal_limit = 0;
    std::int32_t gem_limit = 0;
    std::int32_t hill_limit = 0;
    std::int32_t bouts = 0;
    bool power_ups = true;
    bool teams = false;
    bool sudden_death = false;
    bool finish_order = false;
    bool wait_for_people = false;
    bool hovering = false;
    bool kick = false;
    bool goal_credit = false;
    bool stop_clock = false;
    bool drop_ball = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// A game is played by these rules unless its host chooses others.
inline constexpr Rules default_rules{.sudden_death = true,
                                     .finish_order = true,
                                     .wait_for_people = true,
                                     .hovering = true,
                                     .kick = true,
                                     .goal_credit = true,
                                     .stop_clock = true,
                                     .drop_ball = true};

/// One member of `Rules`. Any value from 0 to `high` is safe to play with.
struct RuleOption {
    bool is_switch() const { return high == 1; }

    std::string_view name;
    std::int32_t (*get)(const Rules& rules);
    void (*set)(Rules& rules, std::int32_t value);
    std::int32_t high;
    /// The names of the modes that the option affects, with spaces between. Empty means all of them.
    std::string_view modes;
    std::string_view meaning;
    /// What the lobby calls the option. One without a label is for admins alone.
    std::string_view label;
    /// The lobby changes a number by this much at a time.
    std::int32_t step;
    /// What the lobby shows for a number that is 0.
    std::string_view when_zero;
};

std::span<const RuleOption> rule_options();

/// Returns null if there is no such option.
const RuleOption* find_rule_option(std::string_view name);

/// Returns `rules` without the options that do not affect the mode, so that they do not split its records.
Rules rules_for_mode(Rules rules, std::string_view mode);

/// Returns the options that differ from `Rules{}`, as in "bouts=5 teams=1". The records store this text.
std::string to_string(const Rules& rules);

} // namespace marble::inline rules
