#include "server/core/rotation.h"

#include "common/level/write.h"
#include "common/replay/recorder.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::server {

Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning, const Rules& rules, const Rotation& earlier) {
    Rotation rotation;
    for (const auto& level : levels) {
        for (const Mode& mode : all_modes()) {
            if (!level->allows(mode.name) || (!modes.empty() && std::ranges::count(modes, mode.name) == 0)) {
                continue;
            }
            const auto same = std::ranges::find_if(earlier, [&](const auto& entry) {
                return entry->setup.level == level && entry->setup.mode == &mode &&
                       entry->setup.tuning == tuning &&
                       entry->setup.rules == rules_for_mode(rules, mode.name);
            });
            // A level that is listed twice needs an entry for each turn, since an arena finds its place by
            // that.
            if (same != earlier.end() && std::ranges::count(rotation, *same) == 0) {
                rotation.push_back(*same);
            } else {
                const Setup setup{level, mode, tuning, max_players, rules};
                rotation.push_back(std::make_shared<const RotationEntry>(
                    RotationEntry{setup, NavData{setup}, key_from_hex(level_hash(*level)).value_or(Digest{}),
                                  shared(LevelFile{write_level(*level)}), replay_prefix(*level)}));
            }
        }
    }
    if (rotation.empty()) {
        const std::string wanted =
            modes.empty() ? "any mode" : fmt::format("the mode {}", fmt::join(modes, " or "));
        if (levels.size() != 1) {
            return Error{"no level can be played in " + wanted};
        }
        const Level& level = *levels.front();
        return Error{fmt::format("the level \"{}\" cannot be played in {}{}{}", level.name, wanted,
                                 level.modes.empty() ? "" : "; its tiles and settings allow ",
                                 fmt::join(level.modes, ", "))};
    }
    return rotation;
}

std::optional<std::size_t> place_in_rotation(const Rotation& rotation, const RotationEntry& entry) {
    const auto likeness = [&](const std::shared_ptr<const RotationEntry>& other) {
        const bool alike =
            other->setup.mode == entry.setup.mode && other->setup.level->name == entry.setup.level->name;
        return std::tuple{alike, other.get() == &entry, other->hash == entry.hash};
    };
    const auto best = std::ranges::max_element(rotation, {}, likeness);
    return std::get<0>(likeness(*best)) ? std::optional<std::size_t>{best - rotation.begin()} : std::nullopt;
}

} // namespace marble::server
