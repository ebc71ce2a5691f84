// A fingerprint of a round's state, to tell whether two machines agree about it.
#pragma once

#include "common/rules/round.h"

#include <cstdint>

namespace marble {

/// Covers all that a snapshot holds, and is the same with every compiler and byte order. It finds accidents,
/// not forgeries.
std::uint64_t checksum(const Round& round);

} // namespace marble
