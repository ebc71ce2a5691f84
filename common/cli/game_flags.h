// The flags that the game and the tool share: the mode, the bots, and the network simulator.
#pragma once

#include "common/bots/skill.h"
#include "common/cli/program.h"
#include "common/net/network_simulator.h"
#include "common/rules/modes.h"
#include "common/sim/tick.h"

#include <string>
#include <vector>

namespace marble::inline cli {

inline CLI::Option* add_mode_flag(CLI::App& app, std::string& mode, const char* help) {
    const std::vector<std::string_view> known = mode_names();
    const std::vector<std::string> names{known.begin(), known.end()};
    return app.add_option("--mode", mode, help)->type_name("MODE")->check(CLI::IsMember(names));
}

inline CLI::Option* add_skill_flag(CLI::App& app, std::vector<Skill>& chosen, const char* help) {
    const std::vector<std::string> names{skill_names.begin(), skill_names.end()};
    const auto set = [&chosen](const std::vector<std::string>& given) {
        chosen.clear();
        for (const std::string& name : given) {
            chosen.push_back(find_skill(name).value_or(Skill::Normal));
        }
    };
    return app.add_option_function<std::vector<std::string>>("--skill", set, help)
        ->type_name("SKILL[,SKILL...]")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(names));
}

/// Adds the flags of the network simulator. `delay_flag` is the name of the one for the round trip.
inline void add_network_flags(CLI::App& app, NetworkConditions& conditions, const char* delay_flag) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const auto add_time = [&](const char* flag, Time& time, const char* help) {
        const auto set = [&time](double value) {
            time = std::chrono::duration_cast<Time>(Milliseconds{value});
        };
        app.add_option_function<double>(flag, set, help)
            ->type_name("MS")
            ->check(number(0, 2000))
            ->default_str(fmt::format("{}", Milliseconds{time}.count()));
    };
    add_time(delay_flag, conditions.round_trip, "Made-up delay, there and back");
    add_time("--jitter", conditions.jitter, "Each datagram is up to this much earlier or later");
    add_value(app, "--loss", conditions.loss_percent, "The share of datagrams lost each way, in bursts",
              "PERCENT")
        ->check(number(0, 100))
        ->capture_default_str();
}

inline void add_password(CLI::App& app, std::string& password) {
    add_value(app, "--password", password, "The server's password", "TEXT")->envname("MARBLE_PASSWORD");
}

inline CLI::Option* add_arena_flag(CLI::App& app, std::string& arena) {
    return add_value(app, "--arena", arena, "Play in the server's public arena of that name", "NAME");
}

inline void add_input_delay_flag(CLI::App& app, std::optional<Ticks>& delay) {
    const auto set = [&delay](int value) {
        delay = std::chrono::round<Ticks>(std::chrono::milliseconds{value});
    };
    app.add_option_function<int>("--input-delay", set,
                                 "Show input this much later, for smaller corrections (default: by the ping)")
        ->type_name("MS")
        ->transform(whole_number(0, 200));
}

} // namespace marble::inline cli
