#include "server/admin/load_config.h"

#include "common/os/files.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"
#include "common/text/spelling.h"
#include "server/admin/named_arenas.h"
#include "server/records/ban_target.h"
#include "server/runtime/level_loading.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

namespace marble::server {
namespace {

RawSettings defaults() {
    RawSettings raw_settings;
    for (const Setting& setting : all_settings()) {
        raw_settings[setting.key] = {setting.fallback, setting.key};
    }
    return raw_settings;
}

/// Returns true for a file with nothing but comments, which is what is left of one that was cut short.
bool is_blank(const std::string& bytes) {
    const auto text = to_utf8(bytes);
    return text && std::ranges::all_of(split_lines(*text), [](std::string_view line) {
               return trim(line).empty() || trim(line).starts_with('#');
           });
}

/// Warns of ranges that are too wide. Such a ban stays in force, since a config that has worked must go on
/// working.
void warn_of_wide_bans(LoadedConfig& loaded) {
    const RawSetting& bans = loaded.raw_settings.at("bans");
    for (std::size_t number = 0; number < bans.words.size(); ++number) {
        if (const BanTarget& ban_target = loaded.settings.game.banned[number]; is_too_wide(ban_target)) {
            loaded.warnings.push_back(
                fmt::format("{}: \"{}\" bans all of {}, which is a large part of the internet; for one "
                            "address, leave out the slash and its number",
                            bans.origin, bans.words[number], to_string(ban_target)));
        }
    }
}

Rotation all_entries_of(const ServerConfig& config) {
    Rotation entries = config.rotation;
    for (const NamedArena& arena : config.named_arenas) {
        entries.insert(entries.end(), arena.rotation.begin(), arena.rotation.end());
    }
    return entries;
}

/// Loads the levels that `settings` name, and makes its rotation. What is loaded or running already is
/// reused.
Result<Levels> load_rotation_of(ServerSettings& settings, LoadedConfig& loaded, const LoadedConfig& running) {
    const auto warn = [&](const std::string& warning) {
        if (std::ranges::count(loaded.warnings, warning) == 0) {
            loaded.warnings.push_back(warning);
        }
    };
    auto levels = load_levels(settings.levels.words, settings.levels.base, warn);
    if (!levels) {
        return Error{settings.levels.origin + ": " + levels.error().message};
    }
    reuse_unchanged(*levels, loaded.all_levels());
    reuse_unchanged(*levels, running.all_levels());
    Rotation earlier = all_entries_of(running.settings.game);
    std::ranges::copy(all_entries_of(loaded.settings.game), std::back_inserter(earlier));
    const auto rotation = make_rotation(*levels, settings.modes.words, settings.tuning, earlier);
    if (!rotation) {
        return Error{(settings.modes.words.empty() ? settings.levels : settings.modes).origin + ": " +
                     rotation.error().message};
    }
    for (const auto& level : *levels) {
        if (level->modes.empty()) {
            warn("the level \"" + level->name + "\" cannot be played in any mode, and is left out");
        }
    }
    settings.game.rotation = *rotation;
    return levels;
}

std::optional<Error> load_arenas(LoadedConfig& loaded, const LoadedConfig& running) {
    const auto levels = load_rotation_of(loaded.settings, loaded, running);
    auto arenas = levels ? read_named_arenas(loaded.raw_settings, loaded.settings) : levels.error();
    if (!arenas) {
        return arenas.error();
    }
    loaded.levels = *levels;
    for (ServerSettings& arena : *arenas) {
        const auto own = load_rotation_of(arena, loaded, running);
        if (!own) {
            return own.error();
        }
        for (const auto& level : *own) {
            if (std::ranges::count(loaded.all_levels(), level) == 0) {
                loaded.arena_levels.push_back(level);
            }
        }
        NamedArena& named = loaded.settings.game.named_arenas.emplace_back();
        named.name = arena.game.name;
        copy_arena_settings(arena.game, named);
    }
    return std::nullopt;
}

} // namespace

Result<LoadedConfig> load_config(const ConfigSources& sources, const LoadedConfig* running) {
    const auto bytes = sources.file.empty() ? std::string{} : read_file(sources.file, max_config_bytes);
    const auto from_file = bytes ? parse_config(*bytes, sources.file) : bytes.error();
    if (!from_file) {
        return from_file.error();
    }
    LoadedConfig loaded;
    loaded.warnings = sources.warnings;
    loaded.file_is_blank = is_blank(*bytes);
    if (running != nullptr && loaded.file_is_blank && !running->file_is_blank) {
        return Error{printable(sources.file.string()) +
                     " is empty. To go back to the defaults, write format = 1 into it"};
    }
    // Each is applied in full, so a mistake in the file is found even while a flag hides it.
    for (const RawSettings& layer : {defaults(), *from_file, sources.overrides}) {
        if (const auto error = apply_settings(layer, loaded.settings)) {
            return *error;
        }
        for (const auto& [key, raw] : layer) {
            loaded.raw_settings[key] = raw;
        }
    }
    warn_of_wide_bans(loaded);
    if (const auto error = load_arenas(loaded, running != nullptr ? *running : LoadedConfig{})) {
        return *error;
    }
    return loaded;
}

void read_environment(ConfigSources& sources) {
    constexpr std::string_view prefix = "MARBLE_";
    std::vector<std::string_view> keys;
    std::ranges::transform(all_settings(), std::back_inserter(keys),
                           [](const Setting& setting) { return std::string_view{setting.key}; });
    for (const char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const std::size_t equals = text.find('=');
        if (!text.starts_with(prefix) || equals >= text.size() - 1) {
            continue;
        }
        const std::string name{text.substr(0, equals)};
        if (const Setting* setting = find_setting(name.substr(prefix.size()))) {
            sources.overrides[setting->key] =
                from_outside(*setting, {std::string{text.substr(equals + 1)}}, name);
        } else if (const Setting* in_table = find_in_tables(name.substr(prefix.size()))) {
            sources.warnings.push_back(name + " is ignored; the nearest setting is " + in_table->key);
        } else if (const auto close = close_word(name.substr(prefix.size()), keys)) {
            sources.warnings.push_back(name + " is ignored; the nearest setting is " + std::string{*close});
        }
    }
}

RawSetting from_outside(const Setting& setting, const std::vector<std::string>& words, std::string origin) {
    if (!setting.splits_at_commas()) {
        return {words, std::move(origin)};
    }
    RawSetting raw{{}, std::move(origin)};
    for (const std::string& word : words) {
        std::istringstream parts{word};
        for (std::string part; std::getline(parts, part, ',');) {
            raw.words.push_back(part);
        }
    }
    return raw;
}

} // namespace marble::server
