// The body of `/metrics`, in Prometheus's text format. No label ever holds a player's text.
#pragma once

#include "server/records/write_queue.h"
#include "server/web/status_snapshot.h"

#include <string>

namespace marble::server {

std::string to_metrics(const StatusSnapshot& snapshot, const WriteQueue::Health& records,
                       const WriteQueue::Health& replays, WallTime started);

} // namespace marble::server
