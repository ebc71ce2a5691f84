#include "client/store/game_setup.h"

#include <algorithm>

namespace marble::client {
namespace {

std::string stored_name(const LevelListEntry& entry) {
    return entry.mode + ": " + entry.level;
}

} // namespace

GameSetup with_choices(GameSetup stored, const MatchSettings& chosen, const LevelList& levels) {
    stored.cup = chosen.cup;
    for (const RuleOption& option : rule_options()) {
        if (!option.label.empty()) {
            option.set(stored.rules, option.get(chosen.rules));
        }
    }
    for (std::size_t entry = levels.entries.size(); entry-- > 0;) {
        const std::string name = stored_name(levels.entries[entry]);
        std::erase(stored.left_out, name);
        if (std::ranges::count(chosen.left_out, entry) > 0 && name.size() <= GameSetup::max_stored_bytes) {
            stored.left_out.insert(stored.left_out.begin(), name);
        }
    }
    stored.left_out.resize(std::min(stored.left_out.size(), GameSetup::max_left_out));
    return stored;
}

MatchSettings with_setup(MatchSettings settings, const GameSetup& stored, const LevelList& levels) {
    settings.cup = stored.cup;
    settings.rules = stored.rules;
    settings.left_out.clear();
    for (std::size_t entry = 0; entry < levels.entries.size(); ++entry) {
        if (std::ranges::count(stored.left_out, stored_name(levels.entries[entry])) > 0) {
            settings.left_out.push_back(static_cast<std::uint16_t>(entry));
        }
    }
    if (settings.left_out.size() == levels.entries.size()) {
        settings.left_out.clear();
    }
    return settings;
}

} // namespace marble::client
