#include "server/core/rotation.h"

#include "common/level/write.h"
#include "common/replay/recorder.h"
#include "common/rules/lobby.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace marble::server {

RotationEntry::RotationEntry(const std::shared_ptr<const Level>& level, const Mode& mode,
                             const Tuning& tuning)
    : setup(level, mode, tuning, max_players, default_rules), nav_data(setup),
      hash(key_from_hex(level_hash(*level)).value_or(Digest{})), file(shared(LevelFile{write_level(*level)})),
      replay_prefix(replay::replay_prefix(*level)), preview(make_preview(*level)) {}

Setup RotationEntry::setup_for(const Rules& rules, std::size_t capacity) const {
    Setup changed = setup;
    changed.rules = rules_for_mode(rules, setup.mode->name);
    changed.capacity = capacity;
    return changed;
}

const RotationEntry& lobby_entry() {
    static const RotationEntry entry{lobby_level(), lobby_mode(), Tuning{}};
    return entry;
}

Result<Rotation> make_rotation(const Levels& levels, const std::vector<std::string>& modes,
                               const Tuning& tuning, const Rotation& earlier) {
    Rotation rotation;
    for (const auto& level : levels) {
        for (const Mode& mode : all_modes()) {
            if (!level->allows(mode.name) || (!modes.empty() && std::ranges::count(modes, mode.name) == 0)) {
                continue;
            }
            const auto same = std::ranges::find_if(earlier, [&](const auto& entry) {
                return entry->setup.level == level && entry->setup.mode == &mode &&
                       entry->setup.tuning == tuning;
            });
            // A level that is listed twice needs an entry for each turn, since an arena finds its place by
            // that.
            if (same != earlier.end() && std::ranges::count(rotation, *same) == 0) {
                rotation.push_back(*same);
            } else {
                rotation.push_back(std::make_shared<const RotationEntry>(level, mode, tuning));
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
