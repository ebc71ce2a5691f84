// Names and looks that tell the players of an arena apart.
#pragma once

#include "common/net/messages.h"
#include "common/text/skeleton.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace marble {

/// It remembers what it hands out, so that filling an arena with bots need not go through all seats for each.
class SeatNames {
public:
    explicit SeatNames(const Roster& roster);

    /// Cleaned, and with a number after it if it could be taken for someone else's.
    std::string take_name(std::string_view wanted);
    std::string take_bot_name();
    /// The one that is wanted if it is free, and else the one that is least like the others.
    Look take_look(std::optional<Look> wanted);

private:
    bool claim(const std::string& name);
    void note(Look look);

    std::vector<NameSkeletons> taken_;
    /// All before this one in the list of bots' names are taken.
    std::size_t next_bot_name_ = 0;
    std::array<std::array<int, Look::patterns>, Look::colours> looks_{};
    std::array<int, Look::patterns> patterns_{};
    std::array<int, Look::colours> colours_{};
};

} // namespace marble
