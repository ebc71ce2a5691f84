// The bodies of `/status` and `/leaderboards`.
#pragma once

#include "server/web/status_snapshot.h"

#include <string>

namespace marble::server {

std::string to_json(const StatusSnapshot& snapshot);
std::string to_json(const std::vector<Leaderboard>& leaderboards);

} // namespace marble::server
