#include "server/core/name_allocator.h"

#include "common/bots/bot_names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {

NameAllocator::NameAllocator(const Roster& roster) {
    for (const RosterEntry& entry : roster.entries) {
        claim(entry.name);
        note(entry.skin);
    }
}

std::string NameAllocator::take_name(std::string_view wanted) {
    const std::string_view base = sanitize_text(wanted, max_name_characters).empty() ? "Player" : wanted;
    std::string name = sanitize_text(base, max_name_characters);
    for (int number = 2; !claim(name); ++number) {
        const std::string suffix = fmt::format(" ({})", number);
        name = sanitize_text(base, max_name_characters - suffix.size()) + suffix;
    }
    return name;
}

std::string NameAllocator::take_bot_name() {
    while (next_bot_name_ < bot_names.size()) {
        std::string name{bot_names[next_bot_name_]};
        ++next_bot_name_;
        if (claim(name)) {
            return name;
        }
    }
    return take_name(bot_names.front()); // One person's name can look like several.
}

Skin NameAllocator::take_skin(std::optional<Skin> wanted) {
    const auto clashes = [&](Skin skin) {
        return std::array{skins_[skin.colour][skin.pattern], patterns_[skin.pattern], colours_[skin.colour]};
    };
    Skin best;
    for (std::uint8_t colour = 0; colour < Skin::colours; ++colour) {
        for (std::uint8_t pattern = 0; pattern < Skin::free_patterns; ++pattern) {
            if (clashes({colour, pattern}) < clashes(best)) {
                best = Skin{colour, pattern};
            }
        }
    }
    if (wanted && clashes(*wanted)[0] == 0) {
        best = *wanted;
    }
    note(best);
    return best;
}

bool NameAllocator::claim(const std::string& name) {
    NameSkeletons skeletons{name};
    if (std::ranges::any_of(taken_,
                            [&](const NameSkeletons& other) { return skeletons.looks_like(other); })) {
        return false;
    }
    taken_.push_back(std::move(skeletons));
    return true;
}

void NameAllocator::note(Skin skin) {
    ++skins_[skin.colour][skin.pattern];
    ++patterns_[skin.pattern];
    ++colours_[skin.colour];
}

} // namespace marble::server
