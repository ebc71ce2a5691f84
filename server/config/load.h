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
    /// There is no file, or nothing but white space is in it.
    bool file_is_blank = true;
};

/// For a reload, `running` is the config that is in use. Its unchanged levels are reused, and a file that has
/// become empty is refused: that is what a failed save or copy leaves, and it would drop the password and the
/// bans.
Result<LoadedConfig> load_config(const ConfigSources& sources, const LoadedConfig* running = nullptr);

/// Takes the `MARBLE_*` variables that are not empty, and warns of those that look like a slip.
void read_environment(ConfigSources& sources);

/// Each of `words`, or each part between commas if the setting is such a list.
Given from_outside(const Setting& setting, const std::vector<std::string>& words, std::string origin);

} // namespace marble
