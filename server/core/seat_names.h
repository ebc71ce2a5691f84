// Gives everyone in an arena a name and a look that cannot be mistaken for another's.
#pragma once

#include "common/net/messages.h"

#include <optional>
#include <string>
#include <string_view>

namespace marble {

/// `wanted`, cleaned, with a number added if someone in `roster` has a name that looks the same.
std::string unique_name(std::string_view wanted, const Roster& roster);

std::string bot_name(const Roster& roster);

/// `wanted`, unless someone in `roster` has it. Otherwise the one that is least like theirs.
Look unique_look(std::optional<Look> wanted, const Roster& roster);

} // namespace marble
