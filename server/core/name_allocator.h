// Hands out the names and skins that tell the players of an arena apart.
#pragma once

#include "common/net/messages.h"
#include "common/text/names.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble::server {

/// The allocator remembers what it hands out, so that filling an arena with bots need not go through all
/// seats for each.
class NameAllocator {
public:
    explicit NameAllocator(const Roster& roster);

    /// Returns the name sanitized, and with a number after it if it could be taken for someone else's.
    std::string take_name(std::string_view wanted);
    std::string take_bot_name();
    /// Returns the skin that is wanted if it is free, and else the one that is least like the others.
    Skin take_skin(std::optional<Skin> wanted);

private:
    bool claim(const std::string& name);
    void note(Skin skin);

    std::vector<NameSkeletons> taken_;
    /// All names before this index in the list of bots' names are taken.
    std::size_t next_bot_name_ = 0;
    std::array<std::array<int, Skin::patterns>, Skin::colours> skins_{};
    std::array<int, Skin::patterns> patterns_{};
    std::array<int, Skin::colours> colours_{};
};

} // namespace marble::server
