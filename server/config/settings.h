// All that an admin can set, in one list from which the file, the environment and the flags follow.
#pragma once

#include "common/udp/addresses.h"
#include "server/core/config.h"
#include "server/core/log_line.h"

#include <filesystem>
#include <functional>
#include <map>
#include <span>

namespace marble {

/// The newest version of the config file. One that names none is version 1.
inline constexpr int config_format = 1;

/// A value as it was written, in whichever place.
struct Given {
    /// One, unless it is a list.
    std::vector<std::string> words;
    /// Such as "server.toml:12: bots" or "MARBLE_BOTS".
    std::string origin{};
    /// Where relative paths count from.
    std::filesystem::path base{};
};

/// By key.
using Givens = std::map<std::string, Given>;

struct ServerSettings {
    /// Empty for every address of the machine.
    std::string bind;
    std::uint16_t port = 0;
    bool serves_http = true;
    /// Nothing for loopback, and the number of the UDP port.
    std::optional<HostPort> http;
    /// Empty for the user's own data folder.
    std::filesystem::path data_dir;
    /// Empty for the one in the data folder.
    std::filesystem::path key_file;
    bool logs_json = false;
    Severity least_logged = Severity::Info;

    Given levels;
    Given modes;
    Tuning tuning;
    /// Its rotation is made from those three.
    ServerConfig game;
};

struct Setting {
    enum class Kind : std::uint8_t { Text, Number, Switch, List };

    /// Without its dashes. A list is in the singular, since its flag is given once for each item.
    std::string flag() const;

    /// Outside the file, a list has commas. That does not hold for levels: a file's name may have one.
    bool splits_at_commas() const { return kind == Kind::List && key != "levels"; }

    std::string key;
    Kind kind = Kind::Text;
    /// What `--help` calls the value.
    std::string placeholder;
    std::vector<std::string> fallback;
    std::string meaning;
    /// Returns what is wrong with the value, if anything is.
    std::function<std::optional<Error>(ServerSettings&, const Given&)> apply;
    bool needs_restart = false;
    /// Its value is never shown, since answers and logs may be seen by others.
    bool is_confidential = false;
};

std::span<const Setting> all_settings();

/// Null if there is none. Neither letter case nor hyphens matter, and a list may be in the singular.
const Setting* find_setting(std::string_view key);

/// Stops at the first that is wrong, and names its origin.
std::optional<Error> apply_settings(const Givens& givens, ServerSettings& settings);

} // namespace marble
