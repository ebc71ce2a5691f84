// Where objects can get to at any time. Spawning, the linter and the bots plan with this.
#pragma once

#include "common/sim/map.h"
#include "common/sim/object_set.h"

namespace marble::inline level {

/// Returns true if the bar ever touches a circle.
bool ever_touches(const ObjectPart& bar, Vec centre, Fixed radius);

/// Returns true if any bar does.
bool is_swept_by_bars(const Map& map, Vec centre, Fixed radius);

/// Returns the trapdoor at `point`, or the platform that stops there, or null.
const Object* deck_resting_at(const Map& map, Vec point);

/// Returns true if no bar, deck or teleporter ever acts on a marble that lies at `point`.
bool is_undisturbed(const Map& map, const Tuning& tuning, Vec point);

} // namespace marble::inline level
