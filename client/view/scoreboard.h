// The standings, as the server has confirmed them.
#pragma once

#include "client/core/client.h"
#include "client/view/canvas.h"

#include <string_view>

namespace marble {

/// The leaders, in a corner.
void draw_standings(Canvas& canvas, const Client& client, const Game& game);

/// The table with times and pings, in the middle.
void draw_scoreboard(Canvas& canvas, const Client& client, const Game& game, std::string_view title,
                     std::string_view footer);

} // namespace marble
