// Puts the defaults, the file, the environment and the flags together, and loads the levels that they name.
#pragma once

#include "server/config/settings.h"

namespace marble::server {

/// The sources stay the same for as long as the process runs. Only the files change.
struct ConfigSources {
    /// The path is empty if there is no config file.
    std::filesystem::path file;
    /// The overrides come from the environment and the flags.
    RawSettings overrides;
    std::vector<std::string> warnings{};
};

struct LoadedConfig {
    ServerSettings settings;
    /// The value that won for each key.
    RawSettings raw_settings;
    /// All levels that were loaded, including those of modes that are not played.
    Levels levels;
    std::vector<std::string> warnings;
    /// There is no file, or nothing but white space and comments is in it.
    bool file_is_blank = true;
};

/// Loads the config. For a reload, `running` is the config that is in use. Its unchanged levels are reused,
/// and a file that has become empty is refused: that is what a failed save or copy leaves, and it would drop
/// the password and the bans.
Result<LoadedConfig> load_config(const ConfigSources& sources, const LoadedConfig* running = nullptr);

/// Takes the `MARBLE_*` variables that are not empty, and warns of those that look like a slip.
void read_environment(ConfigSources& sources);

/// Makes a raw setting of each of `words`, or each part between commas if the setting is such a list.
RawSetting from_outside(const Setting& setting, const std::vector<std::string>& words, std::string origin);

} // namespace marble::server
