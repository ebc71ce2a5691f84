// Sumo: be the last marble on a floor that crumbles towards its middle, bout after bout.
#pragma once

#include <cstdint>

namespace marble {

inline constexpr std::int32_t sumo_bouts = 3;

} // namespace marble
