// All that an admin can set, in one list from which the file, the environment and the flags follow.
#pragma once

#include "common/transport/addresses.h"
#include "server/core/config.h"
#include "server/core/log_line.h"
#include "server/web/web_config.h"

#include <filesystem>
#include <functional>
#include <map>
#include <span>

namespace marble::server {

/// The newest version of the config file. One that names none is version 1.
inline constexpr int config_format = 1;

/// A value as it was written, in the file, the environment or a flag.
struct RawSetting {
    /// There is one word, unless the setting is a list.
    std::vector<std::string> words;
    /// The origin is a text such as "server.toml:12: bots" or "MARBLE_BOTS".
    std::string origin{};
    /// Relative paths count from this folder.
    std::filesystem::path base{};
};

/// Raw settings are found by their key.
using RawSettings = std::map<std::string, RawSetting>;

struct ServerSettings {
    /// An empty address binds every address of the machine.
    std::string bind;
    std::uint16_t port = 0;
    bool serves_http = true;
    /// By default HTTP is served on loopback, at the number of the UDP port.
    std::optional<HostPort> http;
    /// Browsers can join only if `serves_web` is set.
    bool serves_web = false;
    WebConfig web;
    /// An empty path means the user's own data folder.
    std::filesystem::path data_dir;
    /// An empty path means the key in the data folder.
    std::filesystem::path key_file;
    bool logs_json = false;
    Severity least_logged = Severity::Info;

    RawSetting levels;
    RawSetting modes;
    Tuning tuning;
    /// The game's rotation is made from the levels, the modes and the tuning.
    ServerConfig game;
};

struct Setting {
    enum class Kind : std::uint8_t { Text, Number, Switch, List };

    /// Returns the flag without its dashes. A list is in the singular, since its flag is given once for each
    /// item.
    std::string flag() const;

    /// Returns true for a list, which outside the file has commas. Levels are the exception, since a file's
    /// name may have one.
    bool splits_at_commas() const { return kind == Kind::List && key != "levels"; }

    std::string key;
    Kind kind = Kind::Text;
    /// What `--help` calls the value.
    std::string placeholder;
    std::vector<std::string> fallback;
    std::string meaning;
    /// Returns what is wrong with the value, if anything is.
    std::function<std::optional<Error>(ServerSettings&, const RawSetting&)> apply;
    bool needs_restart = false;
    /// A confidential value is never shown, since answers and logs may be seen by others.
    bool is_confidential = false;
};

std::span<const Setting> all_settings();

/// Returns null if there is no such setting. Neither letter case nor hyphens matter, and a list may be in the
/// singular.
const Setting* find_setting(std::string_view key);

/// Returns the setting that is called `key` within a table, such as "rules.teams" for "teams", or null.
const Setting* find_in_tables(std::string_view key);

/// Applies the settings. It stops at the first that is wrong, and names its origin.
std::optional<Error> apply_settings(const RawSettings& raw_settings, ServerSettings& settings);

} // namespace marble::server
