// All that there is to see and hear of a round in one frame, whether it comes from a server or not.
#pragma once

#include "client/core/news.h"
#include "client/core/scene.h"
#include "common/net/look.h"
#include "common/sim/events.h"

#include <algorithm>
#include <span>

namespace marble {

struct Sight {
    const Setup& setup;
    const Round& round;
    const Scene& scene;
    /// One per player's slot.
    std::span<const Look> looks;
    /// The players at this machine.
    std::span<const Slot> own{};
    std::span<const Event> events{};
    std::span<const News> news{};

    bool is_own(Slot slot) const { return std::find(own.begin(), own.end(), slot) != own.end(); }
    bool concerns_own(const Event& event) const {
        return is_own(event.marble) || (event.kind == EventKind::MarbleBump && is_own(event.other));
    }
};

} // namespace marble
