#include "server/core/seat_names.h"

#include "common/bots/bot_names.h"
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
    const std::set<std::string> taken = taken_keys(roster);
    for (const std::string_view name : bot_names) {
        if (!taken.contains(name_key(name))) {
            return std::string{name};
        }
    }
    return unique_name(bot_names[roster.entries.size() % bot_names.size()], roster);
}

Look unique_look(std::optional<Look> wanted, const Roster& roster) {
    const auto clashes = [&](Look look) {
        std::array<int, 3> counts{};
        for (const RosterEntry& entry : roster.entries) {
            counts[0] += entry.look == look ? 1 : 0;
            counts[1] += entry.look.pattern == look.pattern ? 1 : 0;
            counts[2] += entry.look.colour == look.colour ? 1 : 0;
        }
        return counts;
    };
    if (wanted && clashes(*wanted)[0] == 0) {
        return *wanted;
    }
    Look best;
    for (std::uint8_t colour = 0; colour < Look::colours; ++colour) {
        for (std::uint8_t pattern = 0; pattern < Look::patterns; ++pattern) {
            best = clashes({colour, pattern}) < clashes(best) ? Look{colour, pattern} : best;
        }
    }
    return best;
}

} // namespace marble
