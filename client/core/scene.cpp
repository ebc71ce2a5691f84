#include "client/core/scene.h"

#include "client/core/easing.h"

namespace marble {

DrawnMarble drawn(const Round& round, Slot slot) {
    const Marble& marble = round.world.marbles[slot];
    return {marble.position, round.phase == Phase::Playing ? marble.velocity : Vec{}, marble.state,
            marble.ghost, FractionalTicks{round.players[slot].falling_for} / respawn_time};
}

bool was_moved(const DrawnMarble& earlier, const DrawnMarble& later) {
    const bool came_back = earlier.fallen > 0 && later.state != MarbleState::Falling;
    return came_back || earlier.state == MarbleState::Absent || later.state == MarbleState::Absent;
}

DrawnMarble mix(const DrawnMarble& earlier, const DrawnMarble& later, double share) {
    DrawnMarble mixed = share < 0.5 ? earlier : later;
    if (!was_moved(earlier, later)) {
        mixed.position = mix(earlier.position, later.position, share);
        mixed.velocity = mix(earlier.velocity, later.velocity, share);
        mixed.fallen = std::lerp(earlier.fallen, later.fallen, share);
    }
    return mixed;
}

} // namespace marble
