// Gems, checkpoints and exits: what a marble wins by passing, at any point of its path.
#pragma once

#include "common/sim/events.h"
#include "common/sim/map.h"
#include "common/sim/roll.h"
#include "common/sim/tuning.h"
#include "common/sim/world.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace marble {

class Prizes {
public:
    explicit Prizes(std::size_t capacity);

    /// Looks along the path that one marble just took. Gems are only claimed, since a rival may be nearer.
    void pass(World& world, Slot slot, const Path& path, const Map& map, const Tuning& tuning,
              Events& events);

    /// Gives each claimed gem to the marble that came nearest to it.
    void award_gems(World& world, Events& events);

private:
    struct Claim {
        std::uint16_t stage_index;
        std::int64_t squared_distance;
        Slot marble;
        Vec gem;
    };

    void claim_gems(const World& world, Slot slot, const Path& path, const Map& map, Fixed reach);

    std::vector<Claim> claims_;
};

} // namespace marble
