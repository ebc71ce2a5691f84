// The bodies of `/status` and `/leaderboards`.
#pragma once

#include "server/web/overview.h"

#include <string>

namespace marble {

std::string to_json(const Overview& overview);
std::string to_json(const std::vector<Leaderboard>& leaderboards);

} // namespace marble
