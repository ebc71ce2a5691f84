// Pads are triggers on the floor: ramps, teleporters and switches. A marble trips them at any point of its
// move.
#pragma once

#include "common/sim/events.h"
#include "common/sim/object_set.h"
#include "common/sim/world.h"

namespace marble::inline sim {

/// The radius of a teleporter or a switch, which a marble's centre must come within.
inline constexpr Fixed pad_radius = 20_px;
/// The index lists a pad for every place this near to it, so the middle of any move that trips it finds it.
inline constexpr Fixed pad_margin = max_speed / 2;

/// Returns the speed that takes a marble from the ramp's lip to its landing place. A faster one flies
/// further.
inline Fixed launch_speed(const ObjectPart& ramp) {
    return ramp.axis.length() / ramp.object->duration;
}

/// Trips the pads for a marble that has rolled from `start` to where it is.
void trip_pads(World& world, Slot slot, Vec start, const Map& map, const Tuning& tuning, Events& events);

} // namespace marble::inline sim
