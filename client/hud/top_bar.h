// Along the top: the level, the clock, and the live standings.
#pragma once

#include "client/hud/board.h"

namespace marble {

void draw_top_bar(const Board& board);

} // namespace marble
