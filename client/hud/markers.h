// Says who is who on the map, and points at what is off the screen.
#pragma once

#include "client/hud/hud_context.h"

namespace marble::client {

void draw_names(const HudContext& context);

/// Draws arrows at the window's edge. `goals` are the exits, or the goal that the players here attack.
void draw_pointers(const HudContext& context, std::span<const Vec> goals);

} // namespace marble::client
