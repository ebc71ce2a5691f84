// Sensors are the pickups and trigger volumes: gems, power-ups, checkpoints, exits and goals. A marble trips
// them at any point of its path.
#pragma once

#include "common/sim/events.h"
#include "common/sim/map.h"
#include "common/sim/move_and_slide.h"
#include "common/sim/sweep.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble::inline sim {

class Sensors {
public:
    explicit Sensors(std::size_t capacity);

    void begin_tick(const World& world);

    /// Returns true if a marble at `position` could get to a loose gem in this tick.
    bool is_near_loose_gem(const World& world, Vec position, const Tuning& tuning) const {
        const auto is_near = [&](const std::optional<Vec>& gem) {
            return gem &&
                   squared(*gem - position) <= squared(tuning.marble_radius + tuning.gem_radius + max_sweep);
        };
        return any_loose_ && std::ranges::any_of(world.loose_gems, is_near);
    }

    /// Tests the path that one marble just took. Pickups are only claimed, since a rival may be nearer.
    void pass(World& world, Slot slot, const SweptPath& path, const Map& map, const Tuning& tuning,
              Events& events);

    /// Gives each claimed pickup to the marble that came nearest to it.
    void award(World& world, Events& events);

private:
    struct Claim {
        std::int64_t squared_distance;
        bool loose;
        /// An index into the world's loose gems, or else its tile stages.
        std::uint16_t index;
        Event event;
    };

    void claim_from_tiles(const World& world, Slot slot, const SweptPath& path, const Map& map, Fixed reach);
    void claim(const SweptPath& path, Fixed reach, Claim claim);

    std::vector<Claim> claims_;
    bool any_loose_ = false;
};

} // namespace marble::inline sim
