#include "server/core/seat_names.h"

#include "common/text/names.h"

#include <fmt/core.h>

#include <array>
#include <set>

namespace marble {
namespace {

std::set<std::string> taken_keys(const Roster& roster) {
    std::set<std::string> keys;
    for (const RosterEntry& entry : roster.entries) {
        keys.insert(name_key(entry.name));
    }
    return keys;
}

} // namespace

std::string unique_name(std::string_view wanted, const Roster& roster) {
    const std::set<std::string> taken = taken_keys(roster);
    const std::string_view base = clean_name(wanted, max_name_characters).empty() ? "Player" : wanted;
    std::string name = clean_name(base, max_name_characters);
    for (int number = 2; taken.contains(name_key(name)); ++number) {
        const std::string suffix = fmt::format(" ({})", number);
        name = clean_name(base, max_name_characters - suffix.size()) + suffix;
    }
    return name;
}

std::string bot_name(const Roster& roster) {
    constexpr std::array stones{"Agate",  "Basalt", "Cobalt", "Flint", "Garnet", "Jasper", "Mica",  "Onyx",
                                "Pebble", "Quartz", "Slate",  "Topaz", "Umber",  "Zircon", "Beryl", "Opal"};
    const std::set<std::string> taken = taken_keys(roster);
    for (const char* stone : stones) {
        if (!taken.contains(name_key(stone))) {
            return stone;
        }
    }
    return unique_name(stones[roster.entries.size() % stones.size()], roster);
}

} // namespace marble
