// What every part of the HUD draws from, and the small things that several of them draw.
#pragma once

#include "client/core/frame_view.h"
#include "client/core/room_state.h"
#include "client/view/canvas.h"
#include "common/net/format_result.h"

#include <string>

namespace marble::client {

struct HudContext {
    Canvas& canvas;
    const FrameView& frame;
    /// Scores and results come from here, and not from the prediction in the `frame`.
    const Round& confirmed;
    const RoomState& room;
    /// The map was drawn through this view.
    const sf::View& view;
    Time now;
    /// This is false in a replay or a time trial, which have no pings and no next round.
    bool is_live = true;

    const std::string& name(Slot slot) const { return room.seat(slot).name; }
    sf::Vector2f locate(Vec point) const { return canvas.locate(to_screen(point), view); }
};

void draw_marble_icon(const HudContext& context, Slot slot, sf::Vector2f centre, float radius);

/// Returns `time` in seconds, rounded up.
long whole_seconds(Ticks time);

/// Returns a text such as "2nd".
std::string ordinal(std::size_t place);

} // namespace marble::client
