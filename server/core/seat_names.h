// Gives everyone in an arena a name that cannot be mistaken for another's.
#pragma once

#include "common/net/messages.h"

#include <string>
#include <string_view>

namespace marble {

/// `wanted`, cleaned, with a number added if someone in `roster` has a name that looks the same.
std::string unique_name(std::string_view wanted, const Roster& roster);

std::string bot_name(const Roster& roster);

} // namespace marble
