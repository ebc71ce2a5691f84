#include "server/core/seat_names.h"

#include "common/bots/bot_names.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {

SeatNames::SeatNames(const Roster& roster) {
    for (const RosterEntry& entry : roster.entries) {
        claim(entry.name);
        note(entry.look);
    }
}

std::string SeatNames::take_name(std::string_view wanted) {
    const std::string_view base = clean_name(wanted, max_name_characters).empty() ? "Player" : wanted;
    std::string name = clean_name(base, max_name_characters);
    for (int number = 2; !claim(name); ++number) {
        const std::string suffix = fmt::format(" ({})", number);
        name = clean_name(base, max_name_characters - suffix.size()) + suffix;
    }
    return name;
}

std::string SeatNames::take_bot_name() {
    while (next_bot_name_ < bot_names.size()) {
        if (std::string name{bot_names[next_bot_name_++]}; claim(name)) {
            return name;
        }
    }
    return take_name(bot_names[taken_.size() % bot_names.size()]);
}

Look SeatNames::take_look(std::optional<Look> wanted) {
    const auto clashes = [&](Look look) {
        return std::array{looks_[look.colour][look.pattern], patterns_[look.pattern], colours_[look.colour]};
    };
    Look best;
    for (std::uint8_t colour = 0; colour < Look::colours; ++colour) {
        for (std::uint8_t pattern = 0; pattern < Look::patterns; ++pattern) {
            best = clashes({colour, pattern}) < clashes(best) ? Look{colour, pattern} : best;
        }
    }
    best = wanted && clashes(*wanted)[0] == 0 ? *wanted : best;
    note(best);
    return best;
}

bool SeatNames::claim(const std::string& name) {
    NameSkeletons skeletons{name};
    if (std::ranges::any_of(taken_,
                            [&](const NameSkeletons& other) { return skeletons.looks_like(other); })) {
        return false;
    }
    taken_.push_back(std::move(skeletons));
    return true;
}

void SeatNames::note(Look look) {
    ++looks_[look.colour][look.pattern];
    ++patterns_[look.pattern];
    ++colours_[look.colour];
}

} // namespace marble
