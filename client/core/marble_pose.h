// Marbles as they are to be drawn, which is mostly somewhere between two ticks.
#pragma once

#include "client/core/easing.h"
#include "common/rules/round.h"

#include <vector>

namespace marble::client {

struct MarblePose {
    Vec position;
    Vec velocity;
    MarbleState state = MarbleState::Absent;
    bool ghost = false;
    /// A fall runs from 0 at the ledge to 1 when the marble comes back.
    double fallen = 0;
    bool dashing = false;
    Power power = Power::None;
    /// The number of the bout, since a new bout puts the marble somewhere else.
    int bout = 0;
    bool hovering = false;
    /// What its player is pressing. For an own marble that is ahead of its motion by the input delay.
    Input pressed{};
    /// How far above the floor a marble in the air is drawn, in px.
    double height = 0;
    std::uint8_t teleports = 0;
    /// The world's clock at this pose. Objects that are drawn by it meet the marble where they really did.
    FractionalTicks clock{};

    bool is_on_map() const { return hovering || (state != MarbleState::Absent && state != MarbleState::Out); }
};

/// There is one pose for each slot, and then the ball's.
using MarblePoses = std::vector<MarblePose>;

MarblePose pose_of(const Round& round, Slot slot);
MarblePoses poses_of(const Round& round);

/// Returns true if the marble was teleported between the two poses, and did not roll there.
bool was_moved(const MarblePose& earlier, const MarblePose& later);

/// Interpolates between two poses. `share` runs from 0 for `earlier` to 1 for `later`.
MarblePose mix(const MarblePose& earlier, const MarblePose& later, double share);
MarblePoses mix(const MarblePoses& earlier, MarblePoses later, double share);

} // namespace marble::client
