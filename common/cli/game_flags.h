// The flags that choose a mode and the skill of bots, for the programs that have them.
#pragma once

#include "common/bots/skill.h"
#include "common/cli/program.h"
#include "common/rules/modes.h"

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

} // namespace marble::inline cli
