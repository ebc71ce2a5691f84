// The standings as the server has confirmed them: the table, and the podium.
#pragma once

#include "client/hud/board.h"

#include <vector>

namespace marble {

struct Row {
    /// From 1. Players who are level share one.
    std::size_t place;
    Slot slot;
};

/// The first `limit` places, except that the players here always get a row.
std::vector<Row> rows_to_show(const Board& board, std::size_t limit);

/// During play.
void draw_scoreboard(const Board& board);
void draw_results(const Board& board);

} // namespace marble
