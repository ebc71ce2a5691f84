// The body of `/metrics`, in Prometheus's text format. No label ever holds a player's text.
#pragma once

#include "server/records/write_queue.h"
#include "server/web/overview.h"

#include <string>

namespace marble {

std::string to_metrics(const Overview& overview, const WriteQueue::Health& records,
                       const WriteQueue::Health& replays, Date started);

} // namespace marble
