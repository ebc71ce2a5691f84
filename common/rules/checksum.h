// A checksum of a round's state, to detect a desync between two machines.
#pragma once

#include "common/rules/round.h"

#include <cstdint>

namespace marble::inline rules {

/// Covers all that a snapshot holds, and is the same with every compiler and byte order. It finds accidents,
/// not forgeries.
std::uint64_t checksum(const Round& round);

} // namespace marble::inline rules
