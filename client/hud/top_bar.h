// Draws the bar along the top: the level, the clock, and the live standings.
#pragma once

#include "client/hud/hud_context.h"

namespace marble::client {

void draw_top_bar(const HudContext& context);

} // namespace marble::client
