// Puts the defaults, the file, the environment and the flags together, and loads the levels that they name.
#pragma once

#include "server/admin/settings.h"

#include <string>
#include <string_view>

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
    Levels all_levels() const {
        Levels all = levels;
        all.insert(all.end(), arena_levels.begin(), arena_levels.end());
        return all;
    }

    ServerSettings settings;
    /// The value that won for each key.
    RawSettings raw_settings;
    /// All levels that were loaded, including those of modes that are not played.
    Levels levels;
    /// Those that only named arenas have.
    Levels arena_levels;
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

/// Returns a line for each setting and each level that has changed. None holds a password, an identity or a
/// banned address.
std::vector<std::string> describe_changes(const LoadedConfig& before, const LoadedConfig& after);

/// Returns the keys that have changed, and that a running server cannot follow.
std::vector<std::string> changes_that_need_a_restart(const RawSettings& running, const RawSettings& wanted);

inline constexpr std::size_t max_config_bytes = 65'536;

/// Parses the file, and checks the keys and the kinds of their values. `apply_settings` checks the values
/// themselves.
Result<RawSettings> parse_config(std::string_view bytes, const std::filesystem::path& file);

/// Returns every setting with its meaning and its default, commented out.
std::string example_config();

} // namespace marble::server
