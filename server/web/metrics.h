// The body of `/metrics`, in Prometheus's text format. No label ever holds a player's text.
#pragma once

#include "server/records/registrar.h"
#include "server/web/overview.h"

#include <string>

namespace marble {

std::string to_metrics(const Overview& overview, const Registrar::Health& records, Date started);

} // namespace marble
