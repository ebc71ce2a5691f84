// Puts the defaults, the file, the environment and the flags together, and loads the levels that they name.
#pragma once

#include "server/config/settings.h"

namespace marble {

/// These stay the same for as long as the process runs. Only the files change.
struct ConfigSources {
    /// Empty for none.
    std::filesystem::path file;
    /// From the environment and the flags.
    Givens overrides;
    std::vector<std::string> warnings{};
};

struct LoadedConfig {
    ServerSettings settings;
    /// What won for each key.
    Givens givens;
    /// Those of other modes too.
    Levels levels;
    std::vector<std::string> warnings;
};

Result<LoadedConfig> load_config(const ConfigSources& sources);

/// Takes the `MARBLE_*` variables that are not empty, and warns of those that look like a slip.
void read_environment(ConfigSources& sources);

/// Each of `words`, or each part between commas if the setting is such a list.
Given from_outside(const Setting& setting, const std::vector<std::string>& words, std::string origin);

/// The keys that have changed, and that a running server cannot follow.
std::vector<std::string> changes_that_need_a_restart(const Givens& running, const Givens& wanted);

} // namespace marble
