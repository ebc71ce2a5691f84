#include "server/admin/named_arenas.h"

#include "common/level/diagnostics.h"
#include "common/level/library.h"
#include "server/admin/value_parsers.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {
namespace {

/// Returns what is wrong with an arena's name. Commands must be able to tell it from any other way to name
/// one.
std::optional<Error> check_arena_name(const std::string& name, const std::vector<ServerSettings>& earlier) {
    const std::string key = search_key(name);
    if (const auto line = read_line(name, max_name_characters); !line) {
        return line.error();
    }
    if (key == "all" || key.find_first_not_of("0123456789") == std::string::npos) {
        return Error{R"(an arena's name cannot be empty, a number or "all")"};
    }
    const auto is_same = [&](const ServerSettings& other) { return search_key(other.game.name) == key; };
    if (std::ranges::any_of(earlier, is_same)) {
        return Error{"two arenas are called " + excerpt(name)};
    }
    return std::nullopt;
}

} // namespace

std::string arena_key(std::size_t number, std::string_view key) {
    return fmt::format("arena[{}].{}", number, key);
}

const Setting* find_arena_setting(std::string_view key) {
    constexpr std::array<std::string_view, 9> own{"name",        "levels", "modes", "bots",      "skills",
                                                  "max_players", "lobby",  "cup",   "cup_points"};
    const Setting* setting = find_setting(key) != nullptr ? find_setting(key) : find_in_tables(key);
    const bool is_own = setting != nullptr &&
                        (setting->key.starts_with("rules.") || std::ranges::count(own, setting->key) > 0);
    return is_own ? setting : nullptr;
}

Result<std::vector<ServerSettings>> read_named_arenas(const RawSettings& raw_settings,
                                                      const ServerSettings& server) {
    std::vector<ServerSettings> arenas;
    for (std::size_t number = 1; raw_settings.contains(arena_key(number, "name")); ++number) {
        RawSettings own;
        for (const Setting& setting : all_settings()) {
            if (const auto raw = raw_settings.find(arena_key(number, setting.key));
                raw != raw_settings.end()) {
                own.emplace(setting.key, raw->second);
            }
        }
        if (const auto error = check_arena_name(own.at("name").words.front(), arenas)) {
            return Error{own.at("name").origin + ": " + error->message};
        }
        if (const auto error = apply_settings(own, arenas.emplace_back(server))) {
            return *error;
        }
    }
    return arenas;
}

} // namespace marble::server
