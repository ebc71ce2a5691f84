// Says what differs between two configs, for the answer to a reload.
#include "common/level/diagnostics.h"
#include "server/admin/load_config.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace marble::server {
namespace {

using Values = std::vector<std::string>;

std::string shown(const Values& values) {
    return excerpt(fmt::format("{}", fmt::join(values, ", ")));
}

/// Returns how many of `these` are not among `those`.
std::ptrdiff_t count_missing(const Values& these, const Values& those) {
    const std::set known(those.begin(), those.end());
    return std::ranges::count_if(these, [&](const std::string& value) { return !known.contains(value); });
}

std::string describe_change(const Setting& setting, const Values& before, const Values& after) {
    if (!setting.is_confidential) {
        return fmt::format("{}, was {}", shown(after), shown(before));
    }
    if (setting.kind == Setting::Kind::List) {
        return fmt::format("{} added, {} removed", count_missing(after, before),
                           count_missing(before, after));
    }
    if (after.front().empty()) {
        return "removed";
    }
    return before.front().empty() ? "set" : "changed";
}

bool has_level(const Levels& levels, const std::string& name) {
    return std::ranges::count(levels, name, &Level::name) > 0;
}

/// Adds a line for each key that only one of the configs has, or that differs. Those are the named arenas'
/// keys.
void describe_arena_changes(const RawSettings& before, const RawSettings& after,
                            std::vector<std::string>& lines) {
    RawSettings all = after;
    all.insert(before.begin(), before.end());
    for (const auto& entry : all) {
        const std::string& key = entry.first;
        const auto in = [&](const RawSettings& config) {
            return config.contains(key) ? shown(config.at(key).words) : "not set";
        };
        const bool is_same =
            before.contains(key) && after.contains(key) && before.at(key).words == after.at(key).words;
        if (find_setting(key) == nullptr && !is_same) {
            lines.push_back(fmt::format("{}: {}, was {}", key, in(after), in(before)));
        }
    }
}

} // namespace

std::vector<std::string> describe_changes(const LoadedConfig& before, const LoadedConfig& after) {
    std::vector<std::string> lines;
    for (const Setting& setting : all_settings()) {
        const Values& old = before.raw_settings.at(setting.key).words;
        if (const Values& now = after.raw_settings.at(setting.key).words; now != old) {
            lines.push_back(setting.key + ": " + describe_change(setting, old, now));
        }
    }
    describe_arena_changes(before.raw_settings, after.raw_settings, lines);
    // A level that has not changed is the very same object.
    const Levels old_levels = before.all_levels();
    const Levels new_levels = after.all_levels();
    for (const auto& level : new_levels) {
        if (std::ranges::count(old_levels, level) == 0) {
            lines.push_back(fmt::format("level \"{}\": {}", level->name,
                                        has_level(old_levels, level->name) ? "changed" : "added"));
        }
    }
    for (const auto& level : old_levels) {
        if (!has_level(new_levels, level->name)) {
            lines.push_back(fmt::format("level \"{}\": removed", level->name));
        }
    }
    return lines;
}

std::vector<std::string> changes_that_need_a_restart(const RawSettings& running, const RawSettings& wanted) {
    std::vector<std::string> keys;
    for (const Setting& setting : all_settings()) {
        if (setting.needs_restart && running.at(setting.key).words != wanted.at(setting.key).words) {
            keys.push_back(setting.key);
        }
    }
    return keys;
}

} // namespace marble::server
