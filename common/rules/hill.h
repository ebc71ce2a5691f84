// Hill: hold a zone that rests on each hill tile in turn, and glides from one to the next.
#pragma once

#include "common/rules/round.h"

#include <optional>

namespace marble::inline rules {

inline constexpr Fixed zone_radius = 56_px;

struct Zone {
    Vec centre;
    /// Where the zone rests next, and how soon it sets off for there. That time is zero while it is on its
    /// way.
    Vec next;
    Ticks leaves_in;
};

/// Returns the zone, which follows from the clock alone. The other modes have none.
std::optional<Zone> zone_at(Ticks played, const Setup& setup);

bool is_in_zone(const Marble& marble, const Zone& zone);

/// Returns the marble in the zone that is nearest its middle, or nobody if two are equally near.
std::optional<Slot> king_of(const Round& round, const Zone& zone);

} // namespace marble::inline rules
