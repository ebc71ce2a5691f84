// Hill: hold a zone that rests on each hill tile in turn, and glides from one to the next.
#pragma once

#include "common/rules/round.h"

#include <optional>

namespace marble {

inline constexpr Fixed zone_radius = 56_px;

struct Zone {
    Vec centre;
    /// Where it rests next, and how soon it sets off for there. Zero while it is on its way.
    Vec next;
    Ticks leaves_in;
};

/// It follows from the clock alone. Nothing in the other modes.
std::optional<Zone> zone_at(Ticks played, const Setup& setup);

bool is_in_zone(const Marble& marble, const Zone& zone);

/// The marble in the zone that is nearest its middle. Nobody, if two are equally near.
std::optional<Slot> king_of(const Round& round, const Zone& zone);

} // namespace marble
