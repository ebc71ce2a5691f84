// The page at `/`. It has no script, and loads nothing but pictures of levels.
#pragma once

#include "server/web/status_snapshot.h"

#include <string>

namespace marble::server {

std::string status_page(const StatusSnapshot& snapshot, const std::vector<Leaderboard>& leaderboards);

} // namespace marble::server
