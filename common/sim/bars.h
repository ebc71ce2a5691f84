// Bars are low walls, most of which move: spinners, sliders, hurdles and doors. They are kinematic bodies in
// the shape of capsules, which push marbles and are not pushed back.
#pragma once

#include "common/sim/move_and_slide.h"
#include "common/sim/object_set.h"
#include "common/sim/schedule.h"

#include <optional>

namespace marble::inline sim {

inline constexpr Fixed bar_radius = 6_px;
/// No point of a bar may be faster, or it could pass through a marble between two substeps.
inline constexpr Fixed max_bar_speed = 12_px;

/// The index lists a bar for every place that it can come this near to.
inline constexpr Fixed bar_margin = max_marble_radius + bar_radius + 12_px;

/// Returns the middle line of a bar at `time`.
Segment bar_at(const ObjectPart& bar, const World& world, Substeps time);

/// Returns the greatest speed of any point of the object's bars.
Fixed top_bar_speed(const Object& object);

struct BarContact {
    const ObjectPart* bar;
    /// The offset leads from the bar's middle line to the marble's centre, and is never zero.
    Vec offset;
};

/// Returns the nearest bar that a circle overlaps at `time`.
std::optional<BarContact> touch_bars(const Map& map, const World& world, Substeps time, Vec centre,
                                     Fixed radius);

/// Returns how far a marble can surely move in the coming tick and touch no bar. It may be negative.
Fixed room_among_bars(const Map& map, const World& world, Vec centre, Fixed radius);

/// Makes `move` among the walls and the bars, to end at `time`. It returns false if the bars have left the
/// marble no room, which crushes it.
[[nodiscard]] bool move_among_bars(World& world, Slot slot, Vec move, Substeps time, const Map& map,
                                   const Tuning& tuning, MoveHistory& history, Events& events);

} // namespace marble::inline sim
