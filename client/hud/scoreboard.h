// The standings as the server has confirmed them: the table, and the podium.
#pragma once

#include "client/hud/hud_context.h"
#include "common/rules/standings.h"

#include <vector>

namespace marble::client {

/// Returns the first `limit` places, except that the players here always get a row.
std::vector<Placed> rows_to_show(const HudContext& context, std::size_t limit);

/// Draws the standings during play.
void draw_scoreboard(const HudContext& context);
void draw_results(const HudContext& context);

} // namespace marble::client
