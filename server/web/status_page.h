// The page at `/`. It has no script, and loads nothing but pictures of levels.
#pragma once

#include "server/web/overview.h"

#include <string>

namespace marble {

std::string status_page(const Overview& overview, const std::vector<Leaderboard>& leaderboards);

} // namespace marble
