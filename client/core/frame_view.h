// All that there is to see and hear of a round in one frame, whether it comes from a server or not.
#pragma once

#include "client/core/confirmed_event.h"
#include "client/core/marble_pose.h"
#include "common/net/skin.h"
#include "common/sim/events.h"

#include <algorithm>
#include <span>

namespace marble::client {

struct FrameView {
    const Setup& setup;
    const Round& round;
    const MarblePoses& poses;
    /// There is one skin for each player's slot.
    std::span<const Skin> skins;
    /// The slots of the players at this machine.
    std::span<const Slot> own{};
    std::span<const Event> events{};
    std::span<const ConfirmedEvent> confirmed_events{};

    bool is_own(Slot slot) const { return std::ranges::find(own, slot) != own.end(); }
    bool concerns_own(const Event& event) const {
        return is_own(event.marble) || (event.kind == EventKind::MarbleBump && is_own(event.other));
    }
};

} // namespace marble::client
