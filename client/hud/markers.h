// Says who is who on the map, and points at what is off the screen.
#pragma once

#include "client/hud/board.h"

namespace marble {

void draw_names(const Board& board);

/// `goals` are the exits, or the goal that the players here attack.
void draw_pointers(const Board& board, std::span<const Vec> goals);

} // namespace marble
