// When objects move. All of it is a pure function of the world's clock and its switches, so it costs
// snapshots next to nothing, and every client predicts it exactly.
#pragma once

#include "common/sim/object.h"
#include "common/sim/substep.h"
#include "common/sim/world.h"

namespace marble::inline sim {

/// A door takes this long to open or to close.
inline constexpr Ticks door_time{25};

/// Returns how far the object is into a cycle of the given length, with its phase.
Substeps time_in_cycle(const Object& object, Substeps cycle, Substeps time);

/// Returns the way from a slider's or a platform's first place to its other one.
inline Vec stroke_of(const Object& object) {
    return to_vec(object.points.back()) - to_vec(object.points.front());
}

/// Returns how far a slider or a platform is from its first place. It pauses there, eases over to its other
/// place, pauses, and eases back.
Vec shuttle_offset(const Object& object, Substeps time);

/// Returns the speed of a slider or a platform in the middle of its stroke.
Fixed peak_speed(const Object& object);

/// Returns true while a fan blows or a timed trapdoor is open. Each cycle begins with the pause.
bool is_active(const Object& object, Substeps time);

/// Returns how far open a door, or a trapdoor with a channel, is at `time` if no switch is pressed before.
Ratio openness(const Object& object, const World& world, Substeps time);

bool is_on(const Channel& channel, Ticks clock);

/// Keeps the channel on for `duration` from now. A door that is closing turns back from where it is.
void switch_on(Channel& channel, Ticks clock, Ticks duration);

} // namespace marble::inline sim
