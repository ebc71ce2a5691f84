// The standings as the server has confirmed them: the table, and the podium.
#pragma once

#include "client/hud/board.h"
#include "common/rules/standings.h"

#include <vector>

namespace marble {

/// The first `limit` places, except that the players here always get a row.
std::vector<Placed> rows_to_show(const Board& board, std::size_t limit);

/// During play.
void draw_scoreboard(const Board& board);
void draw_results(const Board& board);

} // namespace marble
