// Force fields accelerate the marbles within them: fans and magnets all, slopes and bowls those that roll.
#pragma once

#include "common/sim/object_set.h"
#include "common/sim/substep.h"

namespace marble::inline sim {

/// Returns what one field adds to the velocity of a marble at `point` in a tick, while it is active.
Vec field_push(const ObjectPart& field, Vec point);

/// Returns what all the fields add at `time`.
Vec field_push(const ObjectSet& objects, Vec point, bool in_air, Substeps time);

} // namespace marble::inline sim
